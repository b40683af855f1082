import { dirname } from 'node:path';
import { quote as shellWord } from 'shlex';
import { toRelative } from '../portable-paths.js';
import { ACTIONS, type Build, type Toolchain, type WorkflowStep } from './toolchain.js';

const JAVA_VERSION =
  /(?:<(?:java\.version|maven\.compiler\.(?:release|target)|release)>|JavaLanguageVersion\.of\(|jvmToolchain\(|JavaVersion\.VERSION_)(\d\d)\b/;

function setUpJava(buildFiles = ''): WorkflowStep {
  const version = JAVA_VERSION.exec(buildFiles)?.[1] ?? '21';
  return { uses: ACTIONS.java, with: { distribution: 'temurin', 'java-version': version } };
}

/** The project's wrapper script as seen from `folder`, or else the runner's own program. */
function findWrapper({ checkout }: Build, folder: string, wrapper: string, program: string): string {
  const path = checkout.findUpwards(folder, [wrapper]);
  return path ? shellWord(toRelative(folder, path).replace(/^(?!\.\.)/, './')) : program;
}

function buildWithMaven(build: Build): WorkflowStep[] {
  const { checkout, folder } = build;
  const folders = checkout.listUpwards(folder);
  const poms = folders.map((one) => checkout.read(one, 'pom.xml'));
  const top = folders.findLast((_, at) => poms[at]?.includes('<modules>')) ?? folder;
  const module = toRelative(top, folder);
  const selection = module ? ` --projects ${shellWord(module)} --also-make` : '';
  const maven = findWrapper(build, top, 'mvnw', 'mvn');
  return [setUpJava(poms.join('\n')), { run: `${maven} --batch-mode -DskipTests${selection} package`, folder: top }];
}

function buildWithGradle(build: Build): WorkflowStep[] {
  const { checkout, folder, line } = build;
  const settings = checkout.findUpwards(folder, ['settings.gradle', 'settings.gradle.kts']);
  const scripts = [folder, dirname(settings ?? folder)].flatMap((one) =>
    ['build.gradle', 'build.gradle.kts'].map((name) => checkout.read(one, name)),
  );
  const shadowed = /-all\.jar\b/.test(line) ? 'shadowJar' : 'assemble';
  const task = /build[\\/]install[\\/]/.test(line) ? 'installDist' : shadowed;
  return [setUpJava(scripts.join('\n')), { run: `${findWrapper(build, folder, 'gradlew', 'gradle')} ${task}`, folder }];
}

export const java: Toolchain = {
  manifest: /^(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?)$/,
  programs: /^(?:java|mvnw?|gradlew?)$/,
  setUp: () => [setUpJava()],
  build(build) {
    const isMaven =
      build.checkout.has(build.folder, 'pom.xml') && !/gradle|build[\\/](?:libs|install)/.test(build.line);
    return isMaven ? buildWithMaven(build) : buildWithGradle(build);
  },
};
