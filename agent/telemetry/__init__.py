"""OpenTelemetry spans for turns, model calls and tools. docs/monitoring.md lists what they carry."""
