# What affectlab knows of providers and their models. Each entry has the form of one in providers.yaml, which overrides
# it; docs/providers.md explains the fields.
#
# Prices are US dollars for a million tokens, standard tier, short prompts. They were compiled in December 2026 from
# Anthropic's model table (anthropics/skills, October 2026), simonw/llm-prices and published copies of OpenAI's list.

defaults:
  apiKeyOptional: false
  quotaPer: provider
  reportsCost: false
  concurrency: 1024
  defaultConcurrency: 64
  timeoutSeconds: 600
  outputCap: 1024
  reasoningOutputCap: 16384
  outputCapField: max_tokens
  schemaStyle: openai
  extraBody: '{}'
  accepts:
    temperature: true
    maxTemperature: 2
    topP: true
    temperatureWithTopP: true
    seed: true
    jsonSchema: true
    logProbs: true
    reasoningEfforts: all
    samplingWhileReasoning: true
  # Models that reason unasked, wherever they are served. Their reasoning counts against the output cap.
  models:
    "*reason*": &reasons {outputCap: 16384}
    "*think*": *reasons
    "*deepseek-r1*": *reasons
    "*qwq*": *reasons
    "*qwen3*": *reasons
    "*magistral*": *reasons
    "*gpt-oss*": *reasons
    "*gpt-5*": *reasons
    "o1*": *reasons
    "o3*": *reasons
    "o4*": *reasons
    "openai/o*": *reasons
    "*gemini-2.5*": *reasons
    "*gemini-3*": *reasons
    "*gemini-*-latest": *reasons
    "*claude-opus-5*": *reasons
    "*claude-sonnet-5*": *reasons
    "*claude-haiku-5*": *reasons
    "*claude-fable*": *reasons

protocols:
  openai:
    path: /chat/completions
    apiKeyHeader: authorization
  anthropic:
    path: /v1/messages
    apiKeyHeader: x-api-key
    accepts: {maxTemperature: 1, seed: false, logProbs: false, reasoningEfforts: [none, low, medium, high]}
  gemini:
    path: /v1beta/models/{model}:generateContent
    apiKeyHeader: x-goog-api-key

# Models that the launcher runs. Each has a server, with as many slots as `concurrency`. A processor may write only a few
# tokens a second, hence the long timeout.
local:
  quotaPer: model
  price: {input: 0, output: 0}
  concurrency: 2
  contextTokens: 8192
  timeoutSeconds: 1800
  accepts: {reasoningEfforts: []}

providers:
  # The model is a deployment's name, so the families below apply only to deployments named after their models.
  azure:
    protocol: openai
    baseUrlEnv: AZURE_OPENAI_ENDPOINT
    path: /openai/deployments/{model}/chat/completions?api-version=2025-04-01-preview
    apiKeyEnv: AZURE_OPENAI_API_KEY
    apiKeyHeader: api-key
    quotaPer: model
    outputCapField: max_completion_tokens
    models: &openai-families
      "gpt-3*": {accepts: {reasoningEfforts: [], jsonSchema: false}}
      "gpt-4*": {outputCapField: max_completion_tokens, accepts: {reasoningEfforts: []}}
      "gpt-4-*": {accepts: {jsonSchema: false}}
      gpt-4: {accepts: {jsonSchema: false}}
      "o1*": &o-series
        outputCapField: max_completion_tokens
        accepts: {temperature: false, topP: false, logProbs: false, reasoningEfforts: [low, medium, high]}
      "o3*": *o-series
      "o4*": *o-series
      "gpt-5*":
        outputCapField: max_completion_tokens
        accepts: {temperature: false, topP: false, logProbs: false, reasoningEfforts: [minimal, low, medium, high]}
      "gpt-5.*": {accepts: {reasoningEfforts: [none, low, medium, high]}}
      "gpt-5.1*": &reasons-on-request
        accepts: {temperature: true, topP: true, logProbs: true, samplingWhileReasoning: false}
      "gpt-5.2*": *reasons-on-request
      "gpt-5.4*": *reasons-on-request

  # Other names keep max_tokens: OPENAI_BASE_URL may point at a server that ignores max_completion_tokens.
  openai:
    protocol: openai
    baseUrl: https://api.openai.com/v1
    baseUrlEnv: OPENAI_BASE_URL
    apiKeyEnv: OPENAI_API_KEY
    quotaPer: model
    models:
      <<: *openai-families
      gpt-3.5-turbo: {price: {input: 0.5, output: 1.5}}
      gpt-4-turbo: {price: {input: 10, output: 30}}
      gpt-4o: {price: {input: 2.5, cachedInput: 1.25, output: 10}}
      gpt-4o-2024-05-13: {price: {input: 5, output: 15}, accepts: {jsonSchema: false}}
      gpt-4o-mini: {price: {input: 0.15, cachedInput: 0.075, output: 0.6}}
      gpt-4.1: {price: {input: 2, cachedInput: 0.5, output: 8}}
      gpt-4.1-mini: {price: {input: 0.4, cachedInput: 0.1, output: 1.6}}
      gpt-4.1-nano: {price: {input: 0.1, cachedInput: 0.025, output: 0.4}}
      gpt-5: {price: {input: 1.25, cachedInput: 0.125, output: 10}}
      gpt-5-mini: {price: {input: 0.25, cachedInput: 0.025, output: 2}}
      gpt-5-nano: {price: {input: 0.05, cachedInput: 0.005, output: 0.4}}
      gpt-5.1: {price: {input: 1.25, cachedInput: 0.125, output: 10}}
      gpt-5.2: {price: {input: 1.75, cachedInput: 0.175, output: 14}}
      gpt-5.4: {price: {input: 2.5, cachedInput: 0.25, output: 15}}
      gpt-5.4-mini: {price: {input: 0.75, cachedInput: 0.075, output: 4.5}}
      gpt-5.4-nano: {price: {input: 0.2, cachedInput: 0.02, output: 1.25}}
      o1: {price: {input: 15, cachedInput: 7.5, output: 60}}
      o3: {price: {input: 2, cachedInput: 0.5, output: 8}}
      o3-mini: {price: {input: 1.1, cachedInput: 0.55, output: 4.4}}
      o4-mini: {price: {input: 1.1, cachedInput: 0.275, output: 4.4}}

  # affectlab never asks Anthropic to cache a prompt, so no cache rates are needed.
  anthropic:
    protocol: anthropic
    baseUrl: https://api.anthropic.com
    baseUrlEnv: ANTHROPIC_BASE_URL
    apiKeyEnv: ANTHROPIC_API_KEY
    quotaPer: model
    models:
      "claude-*": {accepts: {temperatureWithTopP: false, samplingWhileReasoning: false}}
      "claude-3*": {accepts: {temperatureWithTopP: true, jsonSchema: false, reasoningEfforts: []}}
      "claude-*-4*": {accepts: {reasoningEfforts: [none]}}
      "claude-*-4-6*": {accepts: {reasoningEfforts: [none, low, medium, high]}}
      "claude-*-4-7*": &fixed-sampling
        accepts: {temperature: false, topP: false, reasoningEfforts: [none, low, medium, high]}
      "claude-*-4-8*": *fixed-sampling
      "claude-opus-5*": &thinks-unasked
        extraBody: '{"thinking": {"type": "adaptive", "display": "summarized"}}'
        accepts: {temperature: false, topP: false}
      "claude-sonnet-5*": *thinks-unasked
      "claude-haiku-5*": *thinks-unasked
      "claude-fable*": *thinks-unasked
      "claude-fable-*": &always-thinks {accepts: {reasoningEfforts: [low, medium, high]}}
      "claude-opus-5-5*": *always-thinks
      "claude-sonnet-5-5*": *always-thinks
      claude-haiku-4-5: {price: {input: 1, output: 5}}
      claude-haiku-5-5: {price: {input: 0.1, output: 0.5}}
      claude-sonnet-4-5: {price: {input: 3, output: 15}}
      claude-sonnet-4-6: {price: {input: 3, output: 15}}
      claude-sonnet-5: {price: {input: 2, output: 10}}
      claude-sonnet-5-5: {price: {input: 2, output: 10}}
      claude-opus-4-1: {price: {input: 15, output: 75}}
      claude-opus-4-5: {price: {input: 5, output: 25}}
      claude-opus-4-6: {price: {input: 5, output: 25}}
      claude-opus-4-7: {price: {input: 5, output: 25}}
      claude-opus-4-8: {price: {input: 5, output: 25}}
      claude-opus-5: {price: {input: 5, output: 25}}
      claude-opus-5-5: {price: {input: 4, output: 20}}
      claude-fable-5: {price: {input: 10, output: 50}}
      claude-fable-5-1: {price: {input: 10, output: 50}}

  gemini:
    protocol: gemini
    baseUrl: https://generativelanguage.googleapis.com
    apiKeyEnv: GEMINI_API_KEY
    quotaPer: model
    models:
      "gemini-2*": {accepts: {reasoningEfforts: []}}
      "gemini-2.5*": &shows-thoughts
        extraBody: '{"generationConfig": {"thinkingConfig": {"includeThoughts": true}}}'
      "gemini-2.5-flash*": {accepts: {reasoningEfforts: [none]}}
      "gemini-2.5-flash-lite*": {extraBody: '{"generationConfig": {"thinkingConfig": {"includeThoughts": false}}}'}
      "gemini-3*":
        <<: *shows-thoughts
        accepts: {reasoningEfforts: [minimal, low, medium, high]}
      gemini-2.0-flash: {price: {input: 0.1, output: 0.4}}
      gemini-2.0-flash-lite: {price: {input: 0.075, output: 0.3}}
      gemini-2.5-flash: {price: {input: 0.3, cachedInput: 0.03, output: 2.5}}
      gemini-2.5-flash-lite: {price: {input: 0.1, cachedInput: 0.01, output: 0.4}}
      gemini-2.5-pro: {price: {input: 1.25, cachedInput: 0.125, output: 10}}

  # Without require_parameters, OpenRouter drops what the chosen host does not support.
  openrouter:
    protocol: openai
    baseUrl: https://openrouter.ai/api/v1
    apiKeyEnv: OPENROUTER_API_KEY
    reportsCost: true
    extraBody: '{"provider": {"require_parameters": true}}'

  huggingface:
    protocol: openai
    baseUrl: https://router.huggingface.co/v1
    apiKeyEnv: HF_TOKEN

  cohere:
    protocol: openai
    baseUrl: https://api.cohere.ai/compatibility/v1
    apiKeyEnv: COHERE_API_KEY
    schemaStyle: cohere
    accepts: {logProbs: false, reasoningEfforts: [none, high]}

  # An individual's account allows one call at a time.
  gigachat:
    protocol: openai
    baseUrl: https://gigachat.devices.sberbank.ru/api/v1
    apiKeyEnv: GIGACHAT_CREDENTIALS
    tokenUrl: https://ngw.devices.sberbank.ru:9443/api/v2/oauth
    tokenScope: GIGACHAT_API_PERS
    concurrency: 1
    schemaStyle: gigachat
    accepts: {seed: false, logProbs: false, reasoningEfforts: [low, medium, high]}

  ollama:
    protocol: openai
    baseUrl: http://127.0.0.1:11434/v1
    concurrency: 4
    accepts: {logProbs: false, reasoningEfforts: [none, low, medium, high]}

  vllm:
    protocol: openai
    baseUrl: http://127.0.0.1:8000/v1
    apiKeyEnv: VLLM_API_KEY
    apiKeyOptional: true
    concurrency: 32

  # llama-server's own default port, 8080, is the front door's.
  llamacpp:
    protocol: openai
    baseUrl: http://127.0.0.1:8088/v1
    baseUrlEnv: LLAMACPP_BASE_URL
    apiKeyEnv: LLAMA_API_KEY
    apiKeyOptional: true
    concurrency: 4
    accepts: {reasoningEfforts: []}
