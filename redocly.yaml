extends: [recommended-strict]
telemetry: off
rules:
  # The health checks can't be called wrongly.
  operation-4xx-response: off
