"""`qa-pipeline train`: one module for each kind of model."""

from typer import Typer

from . import encoder, mpfn, reader, selector

app = Typer(help="Train a model on your data.", no_args_is_help=True)
app.command("encoder")(encoder.run_command)
app.command("selector")(selector.run_command)
app.command("reader")(reader.run_command)
app.command("mpfn")(mpfn.run_command)
