"""OpenVINO and torch execution, hub models, the training loop and checkpoints."""
