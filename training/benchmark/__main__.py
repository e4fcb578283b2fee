import sys
from argparse import ArgumentParser

from nlp.messages import UserError
from training.benchmark.command import benchmark

if __name__ == "__main__":
    parser = ArgumentParser("python -m training.benchmark")
    run = benchmark(parser)
    try:
        sys.exit(run(parser.parse_args()))
    except UserError as error:
        sys.exit(str(error))
