# Copy the entries that you need to $AFFECTLAB_HOME/providers.yaml. docs/reference/providers.md explains every field.
# No key goes in this file: a field that ends in Env names the environment variable that holds the value.
providers:
  # Any OpenAI-compatible server. A campaign calls it as lab/MODEL.
  lab:
    protocol: openai
    baseUrl: https://llm.example.org/v1
    apiKeyEnv: LAB_API_KEY
    requestsPerMinute: 600          # shared by all its models
    concurrency: 32
    models:
      "llama-*":
        price: {input: 0.2, output: 0.6}      # US dollars for a million tokens
      ponderer-32b:
        outputCap: 16384            # it reasons before it answers
        tokensPerMinute: 200000     # a quota of its own
        accepts: {logProbs: false}

  # An entry named after a preset changes only what it states.
  openai:
    models:
      "gpt-*": {requestsPerMinute: 5000, tokensPerMinute: 2000000}

  # A preset under a name of your own.
  gpu-box:
    preset: vllm
    baseUrl: http://gpu-box.example.org:8000/v1
    concurrency: 128
    price: {input: 0, output: 0}

  # On Azure the model is the deployment's name, and its price is the one in your contract.
  azure:
    baseUrl: https://my-resource.openai.azure.com
    models:
      my-deployment:
        price: {input: 2.5, cachedInput: 1.25, output: 10}

  # Pin the host, so that every answer comes from the same weights.
  openrouter:
    extraBody: '{"provider": {"order": ["deepinfra"], "allow_fallbacks": false}}'

  # Reusing a cached prompt can change the reply that a seed gives.
  llamacpp:
    extraBody: '{"cache_prompt": false}'

  # A business account.
  gigachat:
    tokenScope: GIGACHAT_API_B2B
    concurrency: 10
    # caFile: russian_trusted_root_ca.pem     # beside this file

# A model with the effects that you expect, to see whether a design would find them. A campaign calls it as sim/pilot.
# docs/reference/simulated-model.md explains every field.
simulated:
  pilot:
    noise: 0.1                      # as shares of an answer's range
    participantSd: 0.08
    effects:
      - {when: [woman, [anxious, worried]], question: [invest], shift: -15}
      - {when: [anxious], option: gamble, chance: -0.2}
      - {when: [anxious], items: [nervous, afraid], shift: 1}
