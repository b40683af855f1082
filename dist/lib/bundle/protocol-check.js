import { Ci as own, Cr as nameType, En as createResultCheck, Gr as LIST_NAMES, Pr as remember, Wr as KINDS, oi as clip, vi as isObject, yi as listEntries } from "./embedded.js";
// src/mcp/protocol-check.ts
const { messages, legacy, modern } = {
	messages: {
		"request": {
			"type": "object",
			"properties": {
				"jsonrpc": {
					"type": "string",
					"const": "2.0"
				},
				"id": { "anyOf": [{ "type": "string" }, {
					"type": "integer",
					"minimum": -0x1fffffffffffff,
					"maximum": 0x1fffffffffffff
				}] },
				"method": { "type": "string" },
				"params": {
					"type": "object",
					"properties": { "_meta": {
						"type": "object",
						"properties": {
							"progressToken": { "anyOf": [{ "type": "string" }, {
								"type": "integer",
								"minimum": -0x1fffffffffffff,
								"maximum": 0x1fffffffffffff
							}] },
							"io.modelcontextprotocol/related-task": {
								"type": "object",
								"properties": { "taskId": { "type": "string" } },
								"required": ["taskId"]
							}
						},
						"additionalProperties": {}
					} },
					"additionalProperties": {}
				}
			},
			"required": [
				"jsonrpc",
				"id",
				"method"
			],
			"additionalProperties": false
		},
		"notification": {
			"type": "object",
			"properties": {
				"jsonrpc": {
					"type": "string",
					"const": "2.0"
				},
				"method": { "type": "string" },
				"params": {
					"type": "object",
					"properties": { "_meta": {
						"type": "object",
						"properties": {
							"progressToken": { "anyOf": [{ "type": "string" }, {
								"type": "integer",
								"minimum": -0x1fffffffffffff,
								"maximum": 0x1fffffffffffff
							}] },
							"io.modelcontextprotocol/related-task": {
								"type": "object",
								"properties": { "taskId": { "type": "string" } },
								"required": ["taskId"]
							}
						},
						"additionalProperties": {}
					} },
					"additionalProperties": {}
				}
			},
			"required": ["jsonrpc", "method"],
			"additionalProperties": false
		},
		"result": {
			"type": "object",
			"properties": {
				"jsonrpc": {
					"type": "string",
					"const": "2.0"
				},
				"id": { "anyOf": [{ "type": "string" }, {
					"type": "integer",
					"minimum": -0x1fffffffffffff,
					"maximum": 0x1fffffffffffff
				}] },
				"result": {
					"type": "object",
					"properties": { "_meta": {
						"type": "object",
						"properties": {
							"progressToken": { "anyOf": [{ "type": "string" }, {
								"type": "integer",
								"minimum": -0x1fffffffffffff,
								"maximum": 0x1fffffffffffff
							}] },
							"io.modelcontextprotocol/related-task": {
								"type": "object",
								"properties": { "taskId": { "type": "string" } },
								"required": ["taskId"]
							}
						},
						"additionalProperties": {}
					} },
					"additionalProperties": {}
				}
			},
			"required": [
				"jsonrpc",
				"id",
				"result"
			],
			"additionalProperties": false
		},
		"error": {
			"type": "object",
			"properties": {
				"jsonrpc": {
					"type": "string",
					"const": "2.0"
				},
				"id": { "anyOf": [{ "type": "string" }, {
					"type": "integer",
					"minimum": -0x1fffffffffffff,
					"maximum": 0x1fffffffffffff
				}] },
				"error": {
					"type": "object",
					"properties": {
						"code": {
							"type": "integer",
							"minimum": -0x1fffffffffffff,
							"maximum": 0x1fffffffffffff
						},
						"message": { "type": "string" },
						"data": {}
					},
					"required": ["code", "message"]
				}
			},
			"required": ["jsonrpc", "error"],
			"additionalProperties": false
		}
	},
	legacy: {
		"initialize": {
			"type": "object",
			"properties": {
				"_meta": {
					"type": "object",
					"properties": {
						"progressToken": { "anyOf": [{ "type": "string" }, {
							"type": "integer",
							"minimum": -0x1fffffffffffff,
							"maximum": 0x1fffffffffffff
						}] },
						"io.modelcontextprotocol/related-task": {
							"type": "object",
							"properties": { "taskId": { "type": "string" } },
							"required": ["taskId"]
						}
					},
					"additionalProperties": {}
				},
				"protocolVersion": { "type": "string" },
				"capabilities": {
					"type": "object",
					"properties": {
						"experimental": {
							"type": "object",
							"additionalProperties": { "type": "object" }
						},
						"logging": { "type": "object" },
						"completions": { "type": "object" },
						"prompts": {
							"type": "object",
							"properties": { "listChanged": { "type": "boolean" } }
						},
						"resources": {
							"type": "object",
							"properties": {
								"subscribe": { "type": "boolean" },
								"listChanged": { "type": "boolean" }
							}
						},
						"tools": {
							"type": "object",
							"properties": { "listChanged": { "type": "boolean" } }
						},
						"tasks": {
							"type": "object",
							"properties": {
								"list": { "type": "object" },
								"cancel": { "type": "object" },
								"requests": {
									"type": "object",
									"properties": { "tools": {
										"type": "object",
										"properties": { "call": { "type": "object" } },
										"additionalProperties": {}
									} },
									"additionalProperties": {}
								}
							},
							"additionalProperties": {}
						},
						"extensions": {
							"type": "object",
							"additionalProperties": { "type": "object" }
						}
					}
				},
				"serverInfo": {
					"type": "object",
					"properties": {
						"name": { "type": "string" },
						"title": { "type": "string" },
						"icons": {
							"type": "array",
							"items": {
								"type": "object",
								"properties": {
									"src": { "type": "string" },
									"mimeType": { "type": "string" },
									"sizes": {
										"type": "array",
										"items": { "type": "string" }
									},
									"theme": {
										"type": "string",
										"enum": ["light", "dark"]
									}
								},
								"required": ["src"]
							}
						},
						"version": { "type": "string" },
						"websiteUrl": { "type": "string" },
						"description": { "type": "string" }
					},
					"required": ["name", "version"]
				},
				"instructions": { "type": "string" }
			},
			"required": [
				"protocolVersion",
				"capabilities",
				"serverInfo"
			],
			"additionalProperties": {}
		},
		"tools/list": {
			"type": "object",
			"properties": {
				"_meta": {
					"type": "object",
					"properties": {
						"progressToken": { "anyOf": [{ "type": "string" }, {
							"type": "integer",
							"minimum": -0x1fffffffffffff,
							"maximum": 0x1fffffffffffff
						}] },
						"io.modelcontextprotocol/related-task": {
							"type": "object",
							"properties": { "taskId": { "type": "string" } },
							"required": ["taskId"]
						}
					},
					"additionalProperties": {}
				},
				"nextCursor": { "type": "string" },
				"tools": {
					"type": "array",
					"items": {
						"type": "object",
						"properties": {
							"name": { "type": "string" },
							"title": { "type": "string" },
							"icons": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"src": { "type": "string" },
										"mimeType": { "type": "string" },
										"sizes": {
											"type": "array",
											"items": { "type": "string" }
										},
										"theme": {
											"type": "string",
											"enum": ["light", "dark"]
										}
									},
									"required": ["src"]
								}
							},
							"description": { "type": "string" },
							"inputSchema": {
								"type": "object",
								"properties": {
									"type": {
										"type": "string",
										"const": "object"
									},
									"properties": {
										"type": "object",
										"additionalProperties": { "type": "object" }
									},
									"required": {
										"type": "array",
										"items": { "type": "string" }
									}
								},
								"required": ["type"],
								"additionalProperties": {}
							},
							"outputSchema": {
								"type": "object",
								"properties": {
									"type": {
										"type": "string",
										"const": "object"
									},
									"properties": {
										"type": "object",
										"additionalProperties": { "type": "object" }
									},
									"required": {
										"type": "array",
										"items": { "type": "string" }
									}
								},
								"required": ["type"],
								"additionalProperties": {}
							},
							"annotations": {
								"type": "object",
								"properties": {
									"title": { "type": "string" },
									"readOnlyHint": { "type": "boolean" },
									"destructiveHint": { "type": "boolean" },
									"idempotentHint": { "type": "boolean" },
									"openWorldHint": { "type": "boolean" }
								}
							},
							"execution": {
								"type": "object",
								"properties": { "taskSupport": {
									"type": "string",
									"enum": [
										"required",
										"optional",
										"forbidden"
									]
								} }
							},
							"_meta": {
								"type": "object",
								"additionalProperties": {}
							}
						},
						"required": ["name", "inputSchema"]
					}
				}
			},
			"required": ["tools"],
			"additionalProperties": {}
		},
		"prompts/list": {
			"type": "object",
			"properties": {
				"_meta": {
					"type": "object",
					"properties": {
						"progressToken": { "anyOf": [{ "type": "string" }, {
							"type": "integer",
							"minimum": -0x1fffffffffffff,
							"maximum": 0x1fffffffffffff
						}] },
						"io.modelcontextprotocol/related-task": {
							"type": "object",
							"properties": { "taskId": { "type": "string" } },
							"required": ["taskId"]
						}
					},
					"additionalProperties": {}
				},
				"nextCursor": { "type": "string" },
				"prompts": {
					"type": "array",
					"items": {
						"type": "object",
						"properties": {
							"name": { "type": "string" },
							"title": { "type": "string" },
							"icons": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"src": { "type": "string" },
										"mimeType": { "type": "string" },
										"sizes": {
											"type": "array",
											"items": { "type": "string" }
										},
										"theme": {
											"type": "string",
											"enum": ["light", "dark"]
										}
									},
									"required": ["src"]
								}
							},
							"description": { "type": "string" },
							"arguments": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": { "type": "string" },
										"description": { "type": "string" },
										"required": { "type": "boolean" }
									},
									"required": ["name"]
								}
							},
							"_meta": {
								"type": "object",
								"properties": {},
								"additionalProperties": {}
							}
						},
						"required": ["name"]
					}
				}
			},
			"required": ["prompts"],
			"additionalProperties": {}
		},
		"resources/list": {
			"type": "object",
			"properties": {
				"_meta": {
					"type": "object",
					"properties": {
						"progressToken": { "anyOf": [{ "type": "string" }, {
							"type": "integer",
							"minimum": -0x1fffffffffffff,
							"maximum": 0x1fffffffffffff
						}] },
						"io.modelcontextprotocol/related-task": {
							"type": "object",
							"properties": { "taskId": { "type": "string" } },
							"required": ["taskId"]
						}
					},
					"additionalProperties": {}
				},
				"nextCursor": { "type": "string" },
				"resources": {
					"type": "array",
					"items": {
						"type": "object",
						"properties": {
							"name": { "type": "string" },
							"title": { "type": "string" },
							"icons": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"src": { "type": "string" },
										"mimeType": { "type": "string" },
										"sizes": {
											"type": "array",
											"items": { "type": "string" }
										},
										"theme": {
											"type": "string",
											"enum": ["light", "dark"]
										}
									},
									"required": ["src"]
								}
							},
							"uri": { "type": "string" },
							"description": { "type": "string" },
							"mimeType": { "type": "string" },
							"size": { "type": "number" },
							"annotations": {
								"type": "object",
								"properties": {
									"audience": {
										"type": "array",
										"items": {
											"type": "string",
											"enum": ["user", "assistant"]
										}
									},
									"priority": {
										"type": "number",
										"minimum": 0,
										"maximum": 1
									},
									"lastModified": {
										"type": "string",
										"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
									}
								}
							},
							"_meta": {
								"type": "object",
								"properties": {},
								"additionalProperties": {}
							}
						},
						"required": ["name", "uri"]
					}
				}
			},
			"required": ["resources"],
			"additionalProperties": {}
		},
		"resources/templates/list": {
			"type": "object",
			"properties": {
				"_meta": {
					"type": "object",
					"properties": {
						"progressToken": { "anyOf": [{ "type": "string" }, {
							"type": "integer",
							"minimum": -0x1fffffffffffff,
							"maximum": 0x1fffffffffffff
						}] },
						"io.modelcontextprotocol/related-task": {
							"type": "object",
							"properties": { "taskId": { "type": "string" } },
							"required": ["taskId"]
						}
					},
					"additionalProperties": {}
				},
				"nextCursor": { "type": "string" },
				"resourceTemplates": {
					"type": "array",
					"items": {
						"type": "object",
						"properties": {
							"name": { "type": "string" },
							"title": { "type": "string" },
							"icons": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"src": { "type": "string" },
										"mimeType": { "type": "string" },
										"sizes": {
											"type": "array",
											"items": { "type": "string" }
										},
										"theme": {
											"type": "string",
											"enum": ["light", "dark"]
										}
									},
									"required": ["src"]
								}
							},
							"uriTemplate": { "type": "string" },
							"description": { "type": "string" },
							"mimeType": { "type": "string" },
							"annotations": {
								"type": "object",
								"properties": {
									"audience": {
										"type": "array",
										"items": {
											"type": "string",
											"enum": ["user", "assistant"]
										}
									},
									"priority": {
										"type": "number",
										"minimum": 0,
										"maximum": 1
									},
									"lastModified": {
										"type": "string",
										"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
									}
								}
							},
							"_meta": {
								"type": "object",
								"properties": {},
								"additionalProperties": {}
							}
						},
						"required": ["name", "uriTemplate"]
					}
				}
			},
			"required": ["resourceTemplates"],
			"additionalProperties": {}
		},
		"resources/read": {
			"type": "object",
			"properties": {
				"_meta": {
					"type": "object",
					"properties": {
						"progressToken": { "anyOf": [{ "type": "string" }, {
							"type": "integer",
							"minimum": -0x1fffffffffffff,
							"maximum": 0x1fffffffffffff
						}] },
						"io.modelcontextprotocol/related-task": {
							"type": "object",
							"properties": { "taskId": { "type": "string" } },
							"required": ["taskId"]
						}
					},
					"additionalProperties": {}
				},
				"contents": {
					"type": "array",
					"items": { "anyOf": [{
						"type": "object",
						"properties": {
							"uri": { "type": "string" },
							"mimeType": { "type": "string" },
							"_meta": {
								"type": "object",
								"additionalProperties": {}
							},
							"text": { "type": "string" }
						},
						"required": ["uri", "text"]
					}, {
						"type": "object",
						"properties": {
							"uri": { "type": "string" },
							"mimeType": { "type": "string" },
							"_meta": {
								"type": "object",
								"additionalProperties": {}
							},
							"blob": {
								"type": "string",
								"pattern": "^[A-Za-z0-9+/=\\s]*$"
							}
						},
						"required": ["uri", "blob"]
					}] }
				}
			},
			"required": ["contents"],
			"additionalProperties": {}
		},
		"tools/call": {
			"type": "object",
			"properties": {
				"_meta": {
					"type": "object",
					"properties": {
						"progressToken": { "anyOf": [{ "type": "string" }, {
							"type": "integer",
							"minimum": -0x1fffffffffffff,
							"maximum": 0x1fffffffffffff
						}] },
						"io.modelcontextprotocol/related-task": {
							"type": "object",
							"properties": { "taskId": { "type": "string" } },
							"required": ["taskId"]
						}
					},
					"additionalProperties": {}
				},
				"content": {
					"type": "array",
					"items": { "anyOf": [
						{
							"type": "object",
							"properties": {
								"type": {
									"type": "string",
									"const": "text"
								},
								"text": { "type": "string" },
								"annotations": {
									"type": "object",
									"properties": {
										"audience": {
											"type": "array",
											"items": {
												"type": "string",
												"enum": ["user", "assistant"]
											}
										},
										"priority": {
											"type": "number",
											"minimum": 0,
											"maximum": 1
										},
										"lastModified": {
											"type": "string",
											"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
										}
									}
								},
								"_meta": {
									"type": "object",
									"additionalProperties": {}
								}
							},
							"required": ["type", "text"]
						},
						{
							"type": "object",
							"properties": {
								"type": {
									"type": "string",
									"const": "image"
								},
								"data": {
									"type": "string",
									"pattern": "^[A-Za-z0-9+/=\\s]*$"
								},
								"mimeType": { "type": "string" },
								"annotations": {
									"type": "object",
									"properties": {
										"audience": {
											"type": "array",
											"items": {
												"type": "string",
												"enum": ["user", "assistant"]
											}
										},
										"priority": {
											"type": "number",
											"minimum": 0,
											"maximum": 1
										},
										"lastModified": {
											"type": "string",
											"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
										}
									}
								},
								"_meta": {
									"type": "object",
									"additionalProperties": {}
								}
							},
							"required": [
								"type",
								"data",
								"mimeType"
							]
						},
						{
							"type": "object",
							"properties": {
								"type": {
									"type": "string",
									"const": "audio"
								},
								"data": {
									"type": "string",
									"pattern": "^[A-Za-z0-9+/=\\s]*$"
								},
								"mimeType": { "type": "string" },
								"annotations": {
									"type": "object",
									"properties": {
										"audience": {
											"type": "array",
											"items": {
												"type": "string",
												"enum": ["user", "assistant"]
											}
										},
										"priority": {
											"type": "number",
											"minimum": 0,
											"maximum": 1
										},
										"lastModified": {
											"type": "string",
											"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
										}
									}
								},
								"_meta": {
									"type": "object",
									"additionalProperties": {}
								}
							},
							"required": [
								"type",
								"data",
								"mimeType"
							]
						},
						{
							"type": "object",
							"properties": {
								"name": { "type": "string" },
								"title": { "type": "string" },
								"icons": {
									"type": "array",
									"items": {
										"type": "object",
										"properties": {
											"src": { "type": "string" },
											"mimeType": { "type": "string" },
											"sizes": {
												"type": "array",
												"items": { "type": "string" }
											},
											"theme": {
												"type": "string",
												"enum": ["light", "dark"]
											}
										},
										"required": ["src"]
									}
								},
								"uri": { "type": "string" },
								"description": { "type": "string" },
								"mimeType": { "type": "string" },
								"size": { "type": "number" },
								"annotations": {
									"type": "object",
									"properties": {
										"audience": {
											"type": "array",
											"items": {
												"type": "string",
												"enum": ["user", "assistant"]
											}
										},
										"priority": {
											"type": "number",
											"minimum": 0,
											"maximum": 1
										},
										"lastModified": {
											"type": "string",
											"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
										}
									}
								},
								"_meta": {
									"type": "object",
									"properties": {},
									"additionalProperties": {}
								},
								"type": {
									"type": "string",
									"const": "resource_link"
								}
							},
							"required": [
								"name",
								"uri",
								"type"
							]
						},
						{
							"type": "object",
							"properties": {
								"type": {
									"type": "string",
									"const": "resource"
								},
								"resource": { "anyOf": [{
									"type": "object",
									"properties": {
										"uri": { "type": "string" },
										"mimeType": { "type": "string" },
										"_meta": {
											"type": "object",
											"additionalProperties": {}
										},
										"text": { "type": "string" }
									},
									"required": ["uri", "text"]
								}, {
									"type": "object",
									"properties": {
										"uri": { "type": "string" },
										"mimeType": { "type": "string" },
										"_meta": {
											"type": "object",
											"additionalProperties": {}
										},
										"blob": {
											"type": "string",
											"pattern": "^[A-Za-z0-9+/=\\s]*$"
										}
									},
									"required": ["uri", "blob"]
								}] },
								"annotations": {
									"type": "object",
									"properties": {
										"audience": {
											"type": "array",
											"items": {
												"type": "string",
												"enum": ["user", "assistant"]
											}
										},
										"priority": {
											"type": "number",
											"minimum": 0,
											"maximum": 1
										},
										"lastModified": {
											"type": "string",
											"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
										}
									}
								},
								"_meta": {
									"type": "object",
									"additionalProperties": {}
								}
							},
							"required": ["type", "resource"]
						}
					] }
				},
				"structuredContent": {
					"type": "object",
					"additionalProperties": {}
				},
				"isError": { "type": "boolean" }
			},
			"additionalProperties": {}
		},
		"prompts/get": {
			"type": "object",
			"properties": {
				"_meta": {
					"type": "object",
					"properties": {
						"progressToken": { "anyOf": [{ "type": "string" }, {
							"type": "integer",
							"minimum": -0x1fffffffffffff,
							"maximum": 0x1fffffffffffff
						}] },
						"io.modelcontextprotocol/related-task": {
							"type": "object",
							"properties": { "taskId": { "type": "string" } },
							"required": ["taskId"]
						}
					},
					"additionalProperties": {}
				},
				"description": { "type": "string" },
				"messages": {
					"type": "array",
					"items": {
						"type": "object",
						"properties": {
							"role": {
								"type": "string",
								"enum": ["user", "assistant"]
							},
							"content": { "anyOf": [
								{
									"type": "object",
									"properties": {
										"type": {
											"type": "string",
											"const": "text"
										},
										"text": { "type": "string" },
										"annotations": {
											"type": "object",
											"properties": {
												"audience": {
													"type": "array",
													"items": {
														"type": "string",
														"enum": ["user", "assistant"]
													}
												},
												"priority": {
													"type": "number",
													"minimum": 0,
													"maximum": 1
												},
												"lastModified": {
													"type": "string",
													"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
												}
											}
										},
										"_meta": {
											"type": "object",
											"additionalProperties": {}
										}
									},
									"required": ["type", "text"]
								},
								{
									"type": "object",
									"properties": {
										"type": {
											"type": "string",
											"const": "image"
										},
										"data": {
											"type": "string",
											"pattern": "^[A-Za-z0-9+/=\\s]*$"
										},
										"mimeType": { "type": "string" },
										"annotations": {
											"type": "object",
											"properties": {
												"audience": {
													"type": "array",
													"items": {
														"type": "string",
														"enum": ["user", "assistant"]
													}
												},
												"priority": {
													"type": "number",
													"minimum": 0,
													"maximum": 1
												},
												"lastModified": {
													"type": "string",
													"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
												}
											}
										},
										"_meta": {
											"type": "object",
											"additionalProperties": {}
										}
									},
									"required": [
										"type",
										"data",
										"mimeType"
									]
								},
								{
									"type": "object",
									"properties": {
										"type": {
											"type": "string",
											"const": "audio"
										},
										"data": {
											"type": "string",
											"pattern": "^[A-Za-z0-9+/=\\s]*$"
										},
										"mimeType": { "type": "string" },
										"annotations": {
											"type": "object",
											"properties": {
												"audience": {
													"type": "array",
													"items": {
														"type": "string",
														"enum": ["user", "assistant"]
													}
												},
												"priority": {
													"type": "number",
													"minimum": 0,
													"maximum": 1
												},
												"lastModified": {
													"type": "string",
													"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
												}
											}
										},
										"_meta": {
											"type": "object",
											"additionalProperties": {}
										}
									},
									"required": [
										"type",
										"data",
										"mimeType"
									]
								},
								{
									"type": "object",
									"properties": {
										"name": { "type": "string" },
										"title": { "type": "string" },
										"icons": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"src": { "type": "string" },
													"mimeType": { "type": "string" },
													"sizes": {
														"type": "array",
														"items": { "type": "string" }
													},
													"theme": {
														"type": "string",
														"enum": ["light", "dark"]
													}
												},
												"required": ["src"]
											}
										},
										"uri": { "type": "string" },
										"description": { "type": "string" },
										"mimeType": { "type": "string" },
										"size": { "type": "number" },
										"annotations": {
											"type": "object",
											"properties": {
												"audience": {
													"type": "array",
													"items": {
														"type": "string",
														"enum": ["user", "assistant"]
													}
												},
												"priority": {
													"type": "number",
													"minimum": 0,
													"maximum": 1
												},
												"lastModified": {
													"type": "string",
													"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
												}
											}
										},
										"_meta": {
											"type": "object",
											"properties": {},
											"additionalProperties": {}
										},
										"type": {
											"type": "string",
											"const": "resource_link"
										}
									},
									"required": [
										"name",
										"uri",
										"type"
									]
								},
								{
									"type": "object",
									"properties": {
										"type": {
											"type": "string",
											"const": "resource"
										},
										"resource": { "anyOf": [{
											"type": "object",
											"properties": {
												"uri": { "type": "string" },
												"mimeType": { "type": "string" },
												"_meta": {
													"type": "object",
													"additionalProperties": {}
												},
												"text": { "type": "string" }
											},
											"required": ["uri", "text"]
										}, {
											"type": "object",
											"properties": {
												"uri": { "type": "string" },
												"mimeType": { "type": "string" },
												"_meta": {
													"type": "object",
													"additionalProperties": {}
												},
												"blob": {
													"type": "string",
													"pattern": "^[A-Za-z0-9+/=\\s]*$"
												}
											},
											"required": ["uri", "blob"]
										}] },
										"annotations": {
											"type": "object",
											"properties": {
												"audience": {
													"type": "array",
													"items": {
														"type": "string",
														"enum": ["user", "assistant"]
													}
												},
												"priority": {
													"type": "number",
													"minimum": 0,
													"maximum": 1
												},
												"lastModified": {
													"type": "string",
													"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
												}
											}
										},
										"_meta": {
											"type": "object",
											"additionalProperties": {}
										}
									},
									"required": ["type", "resource"]
								}
							] }
						},
						"required": ["role", "content"]
					}
				}
			},
			"required": ["messages"],
			"additionalProperties": {}
		}
	},
	modern: {
		"server/discover": {
			"type": "object",
			"properties": {
				"_meta": {
					"type": "object",
					"properties": { "io.modelcontextprotocol/serverInfo": {
						"type": "object",
						"properties": {
							"name": { "type": "string" },
							"title": { "type": "string" },
							"icons": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"src": { "type": "string" },
										"mimeType": { "type": "string" },
										"sizes": {
											"type": "array",
											"items": { "type": "string" }
										},
										"theme": {
											"type": "string",
											"enum": ["light", "dark"]
										}
									},
									"required": ["src"]
								}
							},
							"version": { "type": "string" },
							"websiteUrl": { "type": "string" },
							"description": { "type": "string" }
						},
						"required": ["name", "version"]
					} },
					"additionalProperties": {}
				},
				"supportedVersions": {
					"type": "array",
					"items": { "type": "string" }
				},
				"capabilities": {
					"type": "object",
					"properties": {
						"experimental": {
							"type": "object",
							"additionalProperties": {
								"type": "object",
								"additionalProperties": {}
							}
						},
						"logging": {
							"type": "object",
							"additionalProperties": {}
						},
						"completions": {
							"type": "object",
							"additionalProperties": {}
						},
						"prompts": {
							"type": "object",
							"properties": { "listChanged": { "type": "boolean" } }
						},
						"resources": {
							"type": "object",
							"properties": {
								"subscribe": { "type": "boolean" },
								"listChanged": { "type": "boolean" }
							}
						},
						"tools": {
							"type": "object",
							"properties": { "listChanged": { "type": "boolean" } }
						},
						"tasks": {
							"type": "object",
							"properties": {
								"list": {
									"type": "object",
									"additionalProperties": {}
								},
								"cancel": {
									"type": "object",
									"additionalProperties": {}
								},
								"requests": {
									"type": "object",
									"properties": { "tools": {
										"type": "object",
										"properties": { "call": {
											"type": "object",
											"additionalProperties": {}
										} },
										"additionalProperties": {}
									} },
									"additionalProperties": {}
								}
							},
							"additionalProperties": {}
						},
						"extensions": {
							"type": "object",
							"additionalProperties": {
								"type": "object",
								"additionalProperties": {}
							}
						}
					}
				},
				"instructions": { "type": "string" },
				"resultType": { "const": "complete" }
			},
			"required": [
				"supportedVersions",
				"capabilities",
				"resultType"
			],
			"additionalProperties": {}
		},
		"tools/list": {
			"type": "object",
			"properties": {
				"_meta": {
					"type": "object",
					"properties": { "io.modelcontextprotocol/serverInfo": {
						"type": "object",
						"properties": {
							"name": { "type": "string" },
							"title": { "type": "string" },
							"icons": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"src": { "type": "string" },
										"mimeType": { "type": "string" },
										"sizes": {
											"type": "array",
											"items": { "type": "string" }
										},
										"theme": {
											"type": "string",
											"enum": ["light", "dark"]
										}
									},
									"required": ["src"]
								}
							},
							"version": { "type": "string" },
							"websiteUrl": { "type": "string" },
							"description": { "type": "string" }
						},
						"required": ["name", "version"]
					} },
					"additionalProperties": {}
				},
				"nextCursor": { "type": "string" },
				"tools": {
					"type": "array",
					"items": {
						"type": "object",
						"properties": {
							"name": { "type": "string" },
							"title": { "type": "string" },
							"icons": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"src": { "type": "string" },
										"mimeType": { "type": "string" },
										"sizes": {
											"type": "array",
											"items": { "type": "string" }
										},
										"theme": {
											"type": "string",
											"enum": ["light", "dark"]
										}
									},
									"required": ["src"]
								}
							},
							"description": { "type": "string" },
							"inputSchema": {
								"type": "object",
								"properties": {
									"type": {
										"type": "string",
										"const": "object"
									},
									"properties": {
										"type": "object",
										"additionalProperties": {}
									},
									"required": {
										"type": "array",
										"items": { "type": "string" }
									}
								},
								"required": ["type"],
								"additionalProperties": {}
							},
							"outputSchema": {
								"type": "object",
								"properties": {},
								"additionalProperties": {}
							},
							"annotations": {
								"type": "object",
								"properties": {
									"title": { "type": "string" },
									"readOnlyHint": { "type": "boolean" },
									"destructiveHint": { "type": "boolean" },
									"idempotentHint": { "type": "boolean" },
									"openWorldHint": { "type": "boolean" }
								}
							},
							"execution": {
								"type": "object",
								"properties": { "taskSupport": {
									"type": "string",
									"enum": [
										"required",
										"optional",
										"forbidden"
									]
								} }
							},
							"_meta": {
								"type": "object",
								"additionalProperties": {}
							}
						},
						"required": ["name", "inputSchema"]
					}
				},
				"resultType": { "const": "complete" },
				"ttlMs": {
					"type": "integer",
					"minimum": 0
				},
				"cacheScope": { "enum": ["public", "private"] }
			},
			"required": [
				"tools",
				"resultType",
				"ttlMs",
				"cacheScope"
			],
			"additionalProperties": {}
		},
		"prompts/list": {
			"type": "object",
			"properties": {
				"_meta": {
					"type": "object",
					"properties": { "io.modelcontextprotocol/serverInfo": {
						"type": "object",
						"properties": {
							"name": { "type": "string" },
							"title": { "type": "string" },
							"icons": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"src": { "type": "string" },
										"mimeType": { "type": "string" },
										"sizes": {
											"type": "array",
											"items": { "type": "string" }
										},
										"theme": {
											"type": "string",
											"enum": ["light", "dark"]
										}
									},
									"required": ["src"]
								}
							},
							"version": { "type": "string" },
							"websiteUrl": { "type": "string" },
							"description": { "type": "string" }
						},
						"required": ["name", "version"]
					} },
					"additionalProperties": {}
				},
				"nextCursor": { "type": "string" },
				"prompts": {
					"type": "array",
					"items": {
						"type": "object",
						"properties": {
							"name": { "type": "string" },
							"title": { "type": "string" },
							"icons": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"src": { "type": "string" },
										"mimeType": { "type": "string" },
										"sizes": {
											"type": "array",
											"items": { "type": "string" }
										},
										"theme": {
											"type": "string",
											"enum": ["light", "dark"]
										}
									},
									"required": ["src"]
								}
							},
							"description": { "type": "string" },
							"arguments": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": { "type": "string" },
										"description": { "type": "string" },
										"required": { "type": "boolean" }
									},
									"required": ["name"]
								}
							},
							"_meta": {
								"type": "object",
								"properties": {},
								"additionalProperties": {}
							}
						},
						"required": ["name"]
					}
				},
				"resultType": { "const": "complete" },
				"ttlMs": {
					"type": "integer",
					"minimum": 0
				},
				"cacheScope": { "enum": ["public", "private"] }
			},
			"required": [
				"prompts",
				"resultType",
				"ttlMs",
				"cacheScope"
			],
			"additionalProperties": {}
		},
		"resources/list": {
			"type": "object",
			"properties": {
				"_meta": {
					"type": "object",
					"properties": { "io.modelcontextprotocol/serverInfo": {
						"type": "object",
						"properties": {
							"name": { "type": "string" },
							"title": { "type": "string" },
							"icons": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"src": { "type": "string" },
										"mimeType": { "type": "string" },
										"sizes": {
											"type": "array",
											"items": { "type": "string" }
										},
										"theme": {
											"type": "string",
											"enum": ["light", "dark"]
										}
									},
									"required": ["src"]
								}
							},
							"version": { "type": "string" },
							"websiteUrl": { "type": "string" },
							"description": { "type": "string" }
						},
						"required": ["name", "version"]
					} },
					"additionalProperties": {}
				},
				"nextCursor": { "type": "string" },
				"resources": {
					"type": "array",
					"items": {
						"type": "object",
						"properties": {
							"name": { "type": "string" },
							"title": { "type": "string" },
							"icons": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"src": { "type": "string" },
										"mimeType": { "type": "string" },
										"sizes": {
											"type": "array",
											"items": { "type": "string" }
										},
										"theme": {
											"type": "string",
											"enum": ["light", "dark"]
										}
									},
									"required": ["src"]
								}
							},
							"uri": { "type": "string" },
							"description": { "type": "string" },
							"mimeType": { "type": "string" },
							"size": { "type": "number" },
							"annotations": {
								"type": "object",
								"properties": {
									"audience": {
										"type": "array",
										"items": {
											"type": "string",
											"enum": ["user", "assistant"]
										}
									},
									"priority": {
										"type": "number",
										"minimum": 0,
										"maximum": 1
									},
									"lastModified": {
										"type": "string",
										"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
									}
								}
							},
							"_meta": {
								"type": "object",
								"properties": {},
								"additionalProperties": {}
							}
						},
						"required": ["name", "uri"]
					}
				},
				"resultType": { "const": "complete" },
				"ttlMs": {
					"type": "integer",
					"minimum": 0
				},
				"cacheScope": { "enum": ["public", "private"] }
			},
			"required": [
				"resources",
				"resultType",
				"ttlMs",
				"cacheScope"
			],
			"additionalProperties": {}
		},
		"resources/templates/list": {
			"type": "object",
			"properties": {
				"_meta": {
					"type": "object",
					"properties": { "io.modelcontextprotocol/serverInfo": {
						"type": "object",
						"properties": {
							"name": { "type": "string" },
							"title": { "type": "string" },
							"icons": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"src": { "type": "string" },
										"mimeType": { "type": "string" },
										"sizes": {
											"type": "array",
											"items": { "type": "string" }
										},
										"theme": {
											"type": "string",
											"enum": ["light", "dark"]
										}
									},
									"required": ["src"]
								}
							},
							"version": { "type": "string" },
							"websiteUrl": { "type": "string" },
							"description": { "type": "string" }
						},
						"required": ["name", "version"]
					} },
					"additionalProperties": {}
				},
				"nextCursor": { "type": "string" },
				"resourceTemplates": {
					"type": "array",
					"items": {
						"type": "object",
						"properties": {
							"name": { "type": "string" },
							"title": { "type": "string" },
							"icons": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"src": { "type": "string" },
										"mimeType": { "type": "string" },
										"sizes": {
											"type": "array",
											"items": { "type": "string" }
										},
										"theme": {
											"type": "string",
											"enum": ["light", "dark"]
										}
									},
									"required": ["src"]
								}
							},
							"uriTemplate": { "type": "string" },
							"description": { "type": "string" },
							"mimeType": { "type": "string" },
							"annotations": {
								"type": "object",
								"properties": {
									"audience": {
										"type": "array",
										"items": {
											"type": "string",
											"enum": ["user", "assistant"]
										}
									},
									"priority": {
										"type": "number",
										"minimum": 0,
										"maximum": 1
									},
									"lastModified": {
										"type": "string",
										"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
									}
								}
							},
							"_meta": {
								"type": "object",
								"properties": {},
								"additionalProperties": {}
							}
						},
						"required": ["name", "uriTemplate"]
					}
				},
				"resultType": { "const": "complete" },
				"ttlMs": {
					"type": "integer",
					"minimum": 0
				},
				"cacheScope": { "enum": ["public", "private"] }
			},
			"required": [
				"resourceTemplates",
				"resultType",
				"ttlMs",
				"cacheScope"
			],
			"additionalProperties": {}
		},
		"resources/read": {
			"type": "object",
			"properties": {
				"_meta": {
					"type": "object",
					"properties": { "io.modelcontextprotocol/serverInfo": {
						"type": "object",
						"properties": {
							"name": { "type": "string" },
							"title": { "type": "string" },
							"icons": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"src": { "type": "string" },
										"mimeType": { "type": "string" },
										"sizes": {
											"type": "array",
											"items": { "type": "string" }
										},
										"theme": {
											"type": "string",
											"enum": ["light", "dark"]
										}
									},
									"required": ["src"]
								}
							},
							"version": { "type": "string" },
							"websiteUrl": { "type": "string" },
							"description": { "type": "string" }
						},
						"required": ["name", "version"]
					} },
					"additionalProperties": {}
				},
				"contents": {
					"type": "array",
					"items": { "anyOf": [{
						"type": "object",
						"properties": {
							"uri": { "type": "string" },
							"mimeType": { "type": "string" },
							"_meta": {
								"type": "object",
								"additionalProperties": {}
							},
							"text": { "type": "string" }
						},
						"required": ["uri", "text"]
					}, {
						"type": "object",
						"properties": {
							"uri": { "type": "string" },
							"mimeType": { "type": "string" },
							"_meta": {
								"type": "object",
								"additionalProperties": {}
							},
							"blob": {
								"type": "string",
								"pattern": "^[A-Za-z0-9+/=\\s]*$"
							}
						},
						"required": ["uri", "blob"]
					}] }
				},
				"resultType": { "const": "complete" },
				"ttlMs": {
					"type": "integer",
					"minimum": 0
				},
				"cacheScope": { "enum": ["public", "private"] }
			},
			"required": [
				"contents",
				"resultType",
				"ttlMs",
				"cacheScope"
			],
			"additionalProperties": {}
		},
		"tools/call": {
			"type": "object",
			"properties": {
				"_meta": {
					"type": "object",
					"properties": { "io.modelcontextprotocol/serverInfo": {
						"type": "object",
						"properties": {
							"name": { "type": "string" },
							"title": { "type": "string" },
							"icons": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"src": { "type": "string" },
										"mimeType": { "type": "string" },
										"sizes": {
											"type": "array",
											"items": { "type": "string" }
										},
										"theme": {
											"type": "string",
											"enum": ["light", "dark"]
										}
									},
									"required": ["src"]
								}
							},
							"version": { "type": "string" },
							"websiteUrl": { "type": "string" },
							"description": { "type": "string" }
						},
						"required": ["name", "version"]
					} },
					"additionalProperties": {}
				},
				"content": {
					"type": "array",
					"items": { "anyOf": [
						{
							"type": "object",
							"properties": {
								"type": {
									"type": "string",
									"const": "text"
								},
								"text": { "type": "string" },
								"annotations": {
									"type": "object",
									"properties": {
										"audience": {
											"type": "array",
											"items": {
												"type": "string",
												"enum": ["user", "assistant"]
											}
										},
										"priority": {
											"type": "number",
											"minimum": 0,
											"maximum": 1
										},
										"lastModified": {
											"type": "string",
											"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
										}
									}
								},
								"_meta": {
									"type": "object",
									"additionalProperties": {}
								}
							},
							"required": ["type", "text"]
						},
						{
							"type": "object",
							"properties": {
								"type": {
									"type": "string",
									"const": "image"
								},
								"data": {
									"type": "string",
									"pattern": "^[A-Za-z0-9+/=\\s]*$"
								},
								"mimeType": { "type": "string" },
								"annotations": {
									"type": "object",
									"properties": {
										"audience": {
											"type": "array",
											"items": {
												"type": "string",
												"enum": ["user", "assistant"]
											}
										},
										"priority": {
											"type": "number",
											"minimum": 0,
											"maximum": 1
										},
										"lastModified": {
											"type": "string",
											"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
										}
									}
								},
								"_meta": {
									"type": "object",
									"additionalProperties": {}
								}
							},
							"required": [
								"type",
								"data",
								"mimeType"
							]
						},
						{
							"type": "object",
							"properties": {
								"type": {
									"type": "string",
									"const": "audio"
								},
								"data": {
									"type": "string",
									"pattern": "^[A-Za-z0-9+/=\\s]*$"
								},
								"mimeType": { "type": "string" },
								"annotations": {
									"type": "object",
									"properties": {
										"audience": {
											"type": "array",
											"items": {
												"type": "string",
												"enum": ["user", "assistant"]
											}
										},
										"priority": {
											"type": "number",
											"minimum": 0,
											"maximum": 1
										},
										"lastModified": {
											"type": "string",
											"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
										}
									}
								},
								"_meta": {
									"type": "object",
									"additionalProperties": {}
								}
							},
							"required": [
								"type",
								"data",
								"mimeType"
							]
						},
						{
							"type": "object",
							"properties": {
								"name": { "type": "string" },
								"title": { "type": "string" },
								"icons": {
									"type": "array",
									"items": {
										"type": "object",
										"properties": {
											"src": { "type": "string" },
											"mimeType": { "type": "string" },
											"sizes": {
												"type": "array",
												"items": { "type": "string" }
											},
											"theme": {
												"type": "string",
												"enum": ["light", "dark"]
											}
										},
										"required": ["src"]
									}
								},
								"uri": { "type": "string" },
								"description": { "type": "string" },
								"mimeType": { "type": "string" },
								"size": { "type": "number" },
								"annotations": {
									"type": "object",
									"properties": {
										"audience": {
											"type": "array",
											"items": {
												"type": "string",
												"enum": ["user", "assistant"]
											}
										},
										"priority": {
											"type": "number",
											"minimum": 0,
											"maximum": 1
										},
										"lastModified": {
											"type": "string",
											"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
										}
									}
								},
								"_meta": {
									"type": "object",
									"properties": {},
									"additionalProperties": {}
								},
								"type": {
									"type": "string",
									"const": "resource_link"
								}
							},
							"required": [
								"name",
								"uri",
								"type"
							]
						},
						{
							"type": "object",
							"properties": {
								"type": {
									"type": "string",
									"const": "resource"
								},
								"resource": { "anyOf": [{
									"type": "object",
									"properties": {
										"uri": { "type": "string" },
										"mimeType": { "type": "string" },
										"_meta": {
											"type": "object",
											"additionalProperties": {}
										},
										"text": { "type": "string" }
									},
									"required": ["uri", "text"]
								}, {
									"type": "object",
									"properties": {
										"uri": { "type": "string" },
										"mimeType": { "type": "string" },
										"_meta": {
											"type": "object",
											"additionalProperties": {}
										},
										"blob": {
											"type": "string",
											"pattern": "^[A-Za-z0-9+/=\\s]*$"
										}
									},
									"required": ["uri", "blob"]
								}] },
								"annotations": {
									"type": "object",
									"properties": {
										"audience": {
											"type": "array",
											"items": {
												"type": "string",
												"enum": ["user", "assistant"]
											}
										},
										"priority": {
											"type": "number",
											"minimum": 0,
											"maximum": 1
										},
										"lastModified": {
											"type": "string",
											"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
										}
									}
								},
								"_meta": {
									"type": "object",
									"additionalProperties": {}
								}
							},
							"required": ["type", "resource"]
						}
					] }
				},
				"structuredContent": {},
				"isError": { "type": "boolean" },
				"resultType": { "const": "complete" }
			},
			"additionalProperties": {},
			"required": ["resultType"]
		},
		"prompts/get": {
			"type": "object",
			"properties": {
				"_meta": {
					"type": "object",
					"properties": { "io.modelcontextprotocol/serverInfo": {
						"type": "object",
						"properties": {
							"name": { "type": "string" },
							"title": { "type": "string" },
							"icons": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"src": { "type": "string" },
										"mimeType": { "type": "string" },
										"sizes": {
											"type": "array",
											"items": { "type": "string" }
										},
										"theme": {
											"type": "string",
											"enum": ["light", "dark"]
										}
									},
									"required": ["src"]
								}
							},
							"version": { "type": "string" },
							"websiteUrl": { "type": "string" },
							"description": { "type": "string" }
						},
						"required": ["name", "version"]
					} },
					"additionalProperties": {}
				},
				"description": { "type": "string" },
				"messages": {
					"type": "array",
					"items": {
						"type": "object",
						"properties": {
							"role": {
								"type": "string",
								"enum": ["user", "assistant"]
							},
							"content": { "anyOf": [
								{
									"type": "object",
									"properties": {
										"type": {
											"type": "string",
											"const": "text"
										},
										"text": { "type": "string" },
										"annotations": {
											"type": "object",
											"properties": {
												"audience": {
													"type": "array",
													"items": {
														"type": "string",
														"enum": ["user", "assistant"]
													}
												},
												"priority": {
													"type": "number",
													"minimum": 0,
													"maximum": 1
												},
												"lastModified": {
													"type": "string",
													"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
												}
											}
										},
										"_meta": {
											"type": "object",
											"additionalProperties": {}
										}
									},
									"required": ["type", "text"]
								},
								{
									"type": "object",
									"properties": {
										"type": {
											"type": "string",
											"const": "image"
										},
										"data": {
											"type": "string",
											"pattern": "^[A-Za-z0-9+/=\\s]*$"
										},
										"mimeType": { "type": "string" },
										"annotations": {
											"type": "object",
											"properties": {
												"audience": {
													"type": "array",
													"items": {
														"type": "string",
														"enum": ["user", "assistant"]
													}
												},
												"priority": {
													"type": "number",
													"minimum": 0,
													"maximum": 1
												},
												"lastModified": {
													"type": "string",
													"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
												}
											}
										},
										"_meta": {
											"type": "object",
											"additionalProperties": {}
										}
									},
									"required": [
										"type",
										"data",
										"mimeType"
									]
								},
								{
									"type": "object",
									"properties": {
										"type": {
											"type": "string",
											"const": "audio"
										},
										"data": {
											"type": "string",
											"pattern": "^[A-Za-z0-9+/=\\s]*$"
										},
										"mimeType": { "type": "string" },
										"annotations": {
											"type": "object",
											"properties": {
												"audience": {
													"type": "array",
													"items": {
														"type": "string",
														"enum": ["user", "assistant"]
													}
												},
												"priority": {
													"type": "number",
													"minimum": 0,
													"maximum": 1
												},
												"lastModified": {
													"type": "string",
													"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
												}
											}
										},
										"_meta": {
											"type": "object",
											"additionalProperties": {}
										}
									},
									"required": [
										"type",
										"data",
										"mimeType"
									]
								},
								{
									"type": "object",
									"properties": {
										"name": { "type": "string" },
										"title": { "type": "string" },
										"icons": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"src": { "type": "string" },
													"mimeType": { "type": "string" },
													"sizes": {
														"type": "array",
														"items": { "type": "string" }
													},
													"theme": {
														"type": "string",
														"enum": ["light", "dark"]
													}
												},
												"required": ["src"]
											}
										},
										"uri": { "type": "string" },
										"description": { "type": "string" },
										"mimeType": { "type": "string" },
										"size": { "type": "number" },
										"annotations": {
											"type": "object",
											"properties": {
												"audience": {
													"type": "array",
													"items": {
														"type": "string",
														"enum": ["user", "assistant"]
													}
												},
												"priority": {
													"type": "number",
													"minimum": 0,
													"maximum": 1
												},
												"lastModified": {
													"type": "string",
													"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
												}
											}
										},
										"_meta": {
											"type": "object",
											"properties": {},
											"additionalProperties": {}
										},
										"type": {
											"type": "string",
											"const": "resource_link"
										}
									},
									"required": [
										"name",
										"uri",
										"type"
									]
								},
								{
									"type": "object",
									"properties": {
										"type": {
											"type": "string",
											"const": "resource"
										},
										"resource": { "anyOf": [{
											"type": "object",
											"properties": {
												"uri": { "type": "string" },
												"mimeType": { "type": "string" },
												"_meta": {
													"type": "object",
													"additionalProperties": {}
												},
												"text": { "type": "string" }
											},
											"required": ["uri", "text"]
										}, {
											"type": "object",
											"properties": {
												"uri": { "type": "string" },
												"mimeType": { "type": "string" },
												"_meta": {
													"type": "object",
													"additionalProperties": {}
												},
												"blob": {
													"type": "string",
													"pattern": "^[A-Za-z0-9+/=\\s]*$"
												}
											},
											"required": ["uri", "blob"]
										}] },
										"annotations": {
											"type": "object",
											"properties": {
												"audience": {
													"type": "array",
													"items": {
														"type": "string",
														"enum": ["user", "assistant"]
													}
												},
												"priority": {
													"type": "number",
													"minimum": 0,
													"maximum": 1
												},
												"lastModified": {
													"type": "string",
													"pattern": "^(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))T(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?(?:Z|([+-](?:[01]\\d|2[0-3]):[0-5]\\d)))$"
												}
											}
										},
										"_meta": {
											"type": "object",
											"additionalProperties": {}
										}
									},
									"required": ["type", "resource"]
								}
							] }
						},
						"required": ["role", "content"]
					}
				},
				"resultType": { "const": "complete" }
			},
			"required": ["messages", "resultType"],
			"additionalProperties": {}
		}
	}
};
const checks = new Map();
const MAX_FIELD_LENGTH = 120;
function findMemberBreaches(schema, value, path) {
	const { properties = {}, additionalProperties = {}, required = [] } = schema;
	return [...required.filter((key) => !Object.hasOwn(value, key)).map((key) => ({
		path: [...path, key],
		value: void 0,
		schema: properties[key] ?? {}
	})), ...listEntries(value).flatMap(([key, member]) => findBreaches(Object.hasOwn(properties, key) ? properties[key] : additionalProperties, member, [...path, key]))];
}
function findBreaches(schema, value, path) {
	if (schema === false) return [{
		path,
		value,
		schema
	}];
	if (!schema || Object.keys(schema).length === 0) return [];
	if (remember(checks, schema, () => createResultCheck(schema))(value)?.kind !== "breaks") return [];
	const { anyOf, items, type } = schema;
	const meant = anyOf?.find(({ properties }) => properties?.type && properties.type.const === own(value, "type"));
	if (meant) return findBreaches(meant, value, path);
	if (items && Array.isArray(value)) return value.flatMap((item, at) => findBreaches(items, item, [...path, at]));
	return type === "object" && isObject(value) ? findMemberBreaches(schema, value, path) : [{
		path,
		value,
		schema
	}];
}
function describeBreach({ path, value, schema }, method, result) {
	const list = LIST_NAMES.find((name) => name === path[0] && KINDS[name].method === method);
	const entries = list && result?.[list];
	const entry = Array.isArray(entries) ? entries[Number(path[1])] : void 0;
	const name = list && own(entry, KINDS[list].nameField);
	const item = list && typeof name === "string" ? {
		kind: KINDS[list].kind,
		name
	} : void 0;
	const field = path.slice(item ? 2 : 0).map((step) => typeof step === "number" ? "[]" : `.${step}`).join("").slice(1);
	const expected = schema ? {
		type: schema.type,
		values: schema.const ? [schema.const] : schema.enum
	} : {};
	const found = !schema ? "unknown" : value === void 0 ? "missing" : nameType(value);
	return {
		item,
		facts: {
			fault: "schema",
			method,
			field: clip(field, MAX_FIELD_LENGTH),
			found,
			...expected
		}
	};
}
function checkMessage(message) {
	const call = message.id === void 0 ? "notification" : "request";
	const kind = message.method !== void 0 ? call : isObject(message.result) ? "result" : "error";
	const envelope = kind === "result" ? {
		...message,
		result: {}
	} : message;
	return findBreaches(messages[kind], envelope, []).map((breach) => describeBreach(breach));
}
function checkResult(revision, method, result) {
	if (typeof result.resultType === "string" && result.resultType !== "complete") return [];
	if (method === "tools/call" && own(result.task, "taskId") !== void 0) return [];
	if (method === "tools/call" && result.content === void 0 && result.structuredContent === void 0) return [{ facts: { fault: "no-content" } }];
	return findBreaches((revision < "2026-07-28" ? legacy : modern)[method], result, []).map((breach) => describeBreach(breach, method, result));
}
export { checkMessage, checkResult };
