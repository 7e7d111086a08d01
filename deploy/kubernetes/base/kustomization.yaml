# The four services. A variant adds the ConfigMaps database, kafka and temporal, which say where the servers are.
# The Secrets affectlab, provider-keys and certificates are the operator's to make: see docs/operations/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespace.yaml
  - workflows.yaml
  - prompt-service.yaml
  - inference-gateway.yaml
  - analysis-service.yaml
  - network-policies.yaml
  - ../../providers
patches:
  - path: every-service.yaml
    target: {kind: Deployment}
configMapGenerator:
  - name: services
    literals:
      - QUARKUS_HTTP_HOST=0.0.0.0
      - QUARKUS_HTTP_PORT=8080
      - AFFECTLAB_LOG_JSON=true
