"""The one training loop. Accelerate brings the GPU, mixed precision and further processes."""

import json
import shutil
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from operator import itemgetter
from pathlib import Path
from threading import Event

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.utils import set_seed
from safetensors.torch import load_file, save_file
from torch import nn
from torch.utils.data import DataLoader
from transformers import get_linear_schedule_with_warmup

from nlp.renaming import rename
from training import stopping
from training.loop.batches import Batches, Row
from training.settings import Settings, Step

_CHECKPOINT_SECONDS = 120
_REPORT_SECONDS = 1


@dataclass
class _Position:
    step: int = 0
    best_f1: float = -1
    best_epoch: int = 0


def fit(
    network: nn.Module,
    rows: Sequence[Row],
    settings: Settings,
    folder: Path,
    validate: Callable[[], float] | None = None,
    report: Callable[[Step], None] | None = None,
) -> None:
    """Trains `network`, whose forward pass gives a batch's loss, and leaves it with the weights that validated best.

    `folder` holds this run's checkpoints: called again with it, a broken run goes on and a finished one only loads.
    In a child process that is told to stop, it saves one after the step in hand.
    """
    _Run(network, rows, settings, folder).finish(validate, report or (lambda _: None))


def has_bf16() -> bool:
    """Whether this machine trains in mixed precision."""
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported())
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class _Run:
    def __init__(self, network: nn.Module, rows: Sequence[Row], settings: Settings, folder: Path) -> None:
        on_gpu = torch.cuda.is_available()
        # cuDNN plans its attention anew for every batch shape, which costs far more than it saves.
        torch.backends.cuda.enable_cudnn_sdp(False)
        self.accelerator = Accelerator(
            cpu=not on_gpu,
            mixed_precision="bf16" if has_bf16() else None,
            step_scheduler_with_optimizer=False,
            kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
        )
        set_seed(settings.seed)
        self.network, self.settings, self.folder = network, settings, folder
        self.batches = Batches(rows, settings.batch_size)
        # With no generator of its own a loader draws on dropout's, and a resumed run would go another way.
        loader = DataLoader(self.batches, collate_fn=itemgetter(0), generator=torch.Generator())
        self.loader = self.accelerator.prepare(loader)
        self.steps = settings.epochs * len(self.loader)
        optimizer = _optimizer(network.to(self.accelerator.device), settings)
        schedule = get_linear_schedule_with_warmup(optimizer, int(settings.warmup * self.steps), self.steps)
        self.wrapped, self.optimizer, self.schedule = self.accelerator.prepare(network, optimizer, schedule)
        self.position = _Position()
        self.best, self.finished = folder / "best.safetensors", folder / "finished"
        folder.mkdir(parents=True, exist_ok=True)

    def finish(self, validate: Callable[[], float] | None, report: Callable[[Step], None]) -> None:
        if not self.finished.exists():
            self._resume()
            with stopping.deferred() as told_to_stop:
                self._train(validate, report if self.accelerator.is_main_process else lambda _: None, told_to_stop)
            self.accelerator.wait_for_everyone()
            self.finished.touch()
            self._drop_checkpoints()
        self.accelerator.unwrap_model(self.wrapped, keep_fp32_wrapper=False)
        self.network.load_state_dict(load_file(self.best))
        self.network.eval()

    def _train(self, validate: Callable[[], float] | None, report: Callable[[Step], None], told_to_stop: Event) -> None:
        position, first_step = self.position, self.position.step
        began = reported = saved = time.monotonic()
        losses = []
        while position.step < self.steps:
            epoch, skipped = divmod(position.step, len(self.loader))
            if validate and epoch - position.best_epoch > self.settings.patience:
                return
            self.batches.shuffle(self.settings.seed + epoch)
            self.wrapped.train()
            for batch in self.accelerator.skip_first_batches(self.loader, skipped):
                losses.append(self._learn(batch))
                position.step += 1
                ended = position.step % len(self.loader) == 0
                f1 = self._close_epoch(epoch, validate) if ended else None
                if self._anywhere(told_to_stop.is_set()):
                    self._checkpoint()
                    raise stopping.stopped()
                now = time.monotonic()
                if self._anywhere(now - saved > _CHECKPOINT_SECONDS):
                    self._checkpoint()
                    saved = time.monotonic()
                if ended or now - reported > _REPORT_SECONDS:
                    left = (now - began) / (position.step - first_step) * (self.steps - position.step)
                    report(Step(position.step, self.steps, epoch + 1, torch.stack(losses).mean().item(), left, f1))
                    reported, losses = now, []

    def _learn(self, batch: object) -> torch.Tensor:
        loss: torch.Tensor = self.wrapped(batch)
        self.accelerator.backward(loss)
        self.accelerator.clip_grad_norm_(self.wrapped.parameters(), self.settings.clipping)
        self.optimizer.step()
        self.schedule.step()
        self.optimizer.zero_grad()
        return loss.detach()

    def _close_epoch(self, epoch: int, validate: Callable[[], float] | None) -> float | None:
        f1 = validate() if validate else None
        if f1 is None or f1 >= self.position.best_f1:
            self.position.best_f1, self.position.best_epoch = f1 or 0, epoch
            if self.accelerator.is_main_process and (validate or self.position.step == self.steps):
                # Copies, since on a GPU an LSTM's weights are views of one buffer, which safetensors refuses.
                weights = {name: value.to("cpu", copy=True) for name, value in self.network.state_dict().items()}
                save_file(weights, self.best.with_suffix(".part"))
                rename(self.best.with_suffix(".part"), self.best)
        return f1

    def _anywhere(self, condition: bool) -> bool:
        """Clocks differ between processes, and all must save at the same step."""
        if self.accelerator.num_processes == 1:
            return condition
        return bool(self.accelerator.reduce(torch.tensor(int(condition), device=self.accelerator.device)))

    def _checkpoint(self) -> None:
        """A checkpoint counts once it has its name, so a crash while saving leaves the one before."""
        draft, name = self.folder / "draft", f"step-{self.position.step:09}"
        self.accelerator.save_state(draft, safe_serialization=False)  # safetensors would drop views of one buffer
        self.accelerator.wait_for_everyone()
        if self.accelerator.is_main_process:
            (draft / "position.json").write_text(json.dumps(asdict(self.position)))
            rename(draft, self.folder / name)
        self._drop_checkpoints(but=name)

    def _resume(self) -> None:
        if latest := max(self.folder.glob("step-*"), default=None):
            self.accelerator.load_state(latest)
            self.position = _Position(**json.loads((latest / "position.json").read_bytes()))

    def _drop_checkpoints(self, but: str = "") -> None:
        if self.accelerator.is_main_process:
            for checkpoint in self.folder.glob("step-*"):
                if checkpoint.name != but:
                    shutil.rmtree(checkpoint)


def _optimizer(network: nn.Module, settings: Settings) -> torch.optim.Optimizer:
    groups: dict[tuple[float, float], list[nn.Parameter]] = {}
    for name, parameter in network.named_parameters():
        if parameter.requires_grad:
            rate = settings.learning_rate if name.startswith("encoder.") else settings.head_learning_rate
            if ".word_embeddings." in name:
                rate = settings.embedding_learning_rate or rate
            elif name.startswith("crf."):
                rate = settings.transition_learning_rate or rate
            groups.setdefault((rate, settings.weight_decay if parameter.ndim > 1 else 0.0), []).append(parameter)
    return torch.optim.AdamW(
        [{"params": members, "lr": rate, "weight_decay": decay} for (rate, decay), members in groups.items()],
        fused=True,
    )
