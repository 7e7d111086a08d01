# What affectlab knows of providers and their models. Each entry has the form of one in providers.yaml, which overrides
# it; docs/reference/providers.md explains the fields.
#
# Prices and retirements are in models.json. A provider's entry "*" holds its newest conventions, and applies only at its
# own address. What a provider refuses aloud needs no entry to be safe; what it ignores in silence does.

defaults:
  apiKeyOptional: false
  quotaPer: provider
  reportsCost: false
  batchApi: false
  concurrency: 1024
  defaultConcurrency: 64
  outputCap: 1024
  reasoningOutputCap: 16384
  api: chat
  responsesPath: /responses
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
    reasonsUnasked: false
  # Models that reason unasked, wherever they are served. Their reasoning counts against the output cap.
  models:
    "*reason*": &reasons {outputCap: 16384}
    "*think*": *reasons
    "*deepseek-r1*": *reasons
    "*qwq*": *reasons
    "*qwen3*": *reasons
    "*magistral*": *reasons
    "*gpt-oss*": *reasons
    "*gpt-[5-9]*": *reasons
    "o1*": *reasons
    "o3*": *reasons
    "o4*": *reasons
    "openai/o*": *reasons
    "*gemini-2.5*": *reasons
    "*gemini-[3-9]*": *reasons
    "*gemini-*-latest": *reasons
    "*claude-opus-[5-9]*": *reasons
    "*claude-sonnet-[5-9]*": *reasons
    "*claude-haiku-[5-9]*": *reasons
    "*claude-fable*": *reasons
    "*claude-mythos*": *reasons

protocols:
  openai:
    path: /chat/completions
    apiKeyHeader: authorization
  anthropic:
    path: /v1/messages
    apiKeyHeader: x-api-key
    accepts: {maxTemperature: 1, seed: false, logProbs: false, reasoningEfforts: [none, low, medium, high, xhigh, max]}
  gemini:
    path: /v1beta/models/{model}:generateContent
    apiKeyHeader: x-goog-api-key
    accepts: {reasoningEfforts: [none, minimal, low, medium, high, xhigh]}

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
    responsesPath: /openai/v1/responses
    models: &openai-families
      "*": &newest-openai {outputCapField: max_completion_tokens, outputCap: 16384}
      "gpt-3*": {outputCap: 1024, accepts: {reasoningEfforts: [], jsonSchema: false}}
      "gpt-4*": {outputCapField: max_completion_tokens, outputCap: 1024, accepts: {reasoningEfforts: []}}
      "gpt-4-*": {accepts: {jsonSchema: false}}
      gpt-4: {accepts: {jsonSchema: false}}
      gpt-4o-2024-05-13: {accepts: {jsonSchema: false}}
      "o[1-4]*":
        <<: *newest-openai
        accepts: {temperature: false, topP: false, logProbs: false, reasoningEfforts: [low, medium, high]}
      "gpt-[5-9]*": *newest-openai
      "gpt-5*": {accepts: {temperature: false, topP: false, logProbs: false, reasoningEfforts: [minimal, low, medium, high]}}
      "gpt-5.*":
        accepts:
          temperature: true
          topP: true
          logProbs: true
          samplingWhileReasoning: false
          reasoningEfforts: [none, low, medium, high, xhigh]
      "gpt-5.[1-4]*": {accepts: {reasonsUnasked: false}}
      "gpt-5.1*": {accepts: {reasoningEfforts: [none, low, medium, high]}}
      "gpt-5.5*": {accepts: {reasonsUnasked: true}}
      "gpt-5.6*": &reasons-unless-told
        accepts:
          temperature: true
          topP: true
          reasonsUnasked: true
          reasoningEfforts: [none, low, medium, high, xhigh, max]
      "gpt-6*": {accepts: {samplingWhileReasoning: false, reasonsUnasked: true}}
      "gpt-6-luna*": *reasons-unless-told
      "gpt-6-sol*": *reasons-unless-told
      "gpt-6.1-terra*": *reasons-unless-told
      "gpt-6*-astra*": &always-reasons
        accepts: {temperature: false, topP: false, logProbs: false, reasoningEfforts: [low, medium, high, xhigh, max]}
      "gpt-6.[1-2]-sol*": *always-reasons
      "gpt-*-codex*": {api: responses}
      "o[1-4]-pro*": &pro {api: responses, timeoutSeconds: 3600}
      "gpt-*-pro*": *pro
      "gpt-5.*-pro*": {accepts: {temperature: false, topP: false, logProbs: false, reasoningEfforts: [medium, high, xhigh]}}

  # At another address other names keep max_tokens, since the server may ignore max_completion_tokens.
  openai:
    protocol: openai
    baseUrl: https://api.openai.com/v1
    baseUrlEnv: OPENAI_BASE_URL
    apiKeyEnv: OPENAI_API_KEY
    quotaPer: model
    catalogue: openai
    batchApi: true
    models: *openai-families

  anthropic:
    protocol: anthropic
    baseUrl: https://api.anthropic.com
    baseUrlEnv: ANTHROPIC_BASE_URL
    apiKeyEnv: ANTHROPIC_API_KEY
    quotaPer: model
    catalogue: anthropic
    batchApi: true
    models:
      "*": *reasons
      "claude-*": {accepts: {temperatureWithTopP: false, samplingWhileReasoning: false}}
      "claude-3*": {outputCap: 1024, accepts: {temperatureWithTopP: true, jsonSchema: false, reasoningEfforts: []}}
      "claude-*-4*": {outputCap: 1024, accepts: {reasoningEfforts: [none]}}
      "claude-*-4-6*": {accepts: {reasoningEfforts: [none, low, medium, high, max]}}
      "claude-*-4-[7-8]*": {accepts: {temperature: false, topP: false, reasoningEfforts: [none, low, medium, high, xhigh, max]}}
      "claude-opus-[5-9]*": &always-thinks
        outputCap: 16384
        extraBody: '{"thinking": {"type": "adaptive", "display": "summarized"}}'
        accepts: {temperature: false, topP: false, reasoningEfforts: [low, medium, high, xhigh, max]}
      "claude-sonnet-[5-9]*": *always-thinks
      "claude-haiku-[5-9]*": *always-thinks
      "claude-fable*": *always-thinks
      "claude-mythos*": *always-thinks
      "claude-haiku-5*": &can-stop-thinking {accepts: {reasoningEfforts: [none, low, medium, high, xhigh, max]}}
      claude-opus-5: *can-stop-thinking
      claude-sonnet-5: *can-stop-thinking

  # From 3.5 Flash-Lite and 3.6 Flash on, a temperature and a top-p are accepted and then ignored.
  gemini:
    protocol: gemini
    baseUrl: https://generativelanguage.googleapis.com
    apiKeyEnv: GEMINI_API_KEY
    quotaPer: model
    catalogue: google
    batchApi: true
    models:
      "*": *reasons
      "gemma*": {outputCap: 1024}
      "gemini-2*": {accepts: {reasoningEfforts: []}}
      "gemini-2.0*": {outputCap: 1024}
      "gemini-2.5*": &shows-thoughts
        extraBody: '{"generationConfig": {"thinkingConfig": {"includeThoughts": true}}}'
      "gemini-2.5-flash*": {accepts: {reasoningEfforts: [none]}}
      "gemini-2.5-flash-lite*": {extraBody: '{"generationConfig": {"thinkingConfig": {"includeThoughts": false}}}'}
      "gemini-[3-9]*":
        <<: *shows-thoughts
        accepts: {temperature: false, topP: false}
      "gemini-*-latest": &ignores-sampling {accepts: {temperature: false, topP: false}}
      "gemini-3*": {accepts: {reasoningEfforts: [minimal, low, medium, high]}}
      "gemini-3-*": &honours-sampling {accepts: {temperature: true, topP: true}}
      "gemini-3.1-*": *honours-sampling
      "gemini-3.5-flash*": *honours-sampling
      "gemini-3.5-flash-lite*": *ignores-sampling
      "gemini-3*-pro*": &no-minimal {accepts: {reasoningEfforts: [low, medium, high]}}
      "gemini-3.[7-8]-flash*": *no-minimal
      "gemini-4*": {accepts: {reasoningEfforts: [low, medium, high, xhigh]}}
      "gemini-4-argon*": *no-minimal
      "gemini-4-carbon*": *no-minimal

  # Without require_parameters, OpenRouter drops what the chosen host does not support.
  openrouter:
    protocol: openai
    baseUrl: https://openrouter.ai/api/v1
    apiKeyEnv: OPENROUTER_API_KEY
    reportsCost: true
    catalogue: openrouter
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
    catalogue: cohere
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
    baseUrlEnv: AFFECTLAB_OLLAMA_BASE_URL
    concurrency: 4
    accepts: {reasoningEfforts: [none, low, medium, high]}

  vllm:
    protocol: openai
    baseUrl: http://127.0.0.1:8000/v1
    baseUrlEnv: AFFECTLAB_VLLM_BASE_URL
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
