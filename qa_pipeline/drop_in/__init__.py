"""The call that transformers 4 offered as `pipeline("question-answering")`."""
