"""Reader training: views, distillation and pruning."""
