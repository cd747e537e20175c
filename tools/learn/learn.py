"""Trains the Hex net by self-play. It can be stopped at any time, and goes on from its folder."""

import argparse
import copy
import os
import random
import subprocess
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy
import torch
from model import LARGEST_WEIGHT, Net
from publish import WEIGHTS
from torch import Tensor
from torch.nn import functional

BATCH = 128
POSITIONS_IN_A_ROUND = 8000
# How often each position is learnt from, on average.
REUSE = 5
# The marks of a board that is turned half round.
TURNED = torch.tensor([0, 1, 3, 2, 4, 6, 5, 7])
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


def sides_in(round_number: int) -> list[int]:
    """Small boards come first, because their games are short and their lessons carry over."""
    if round_number < 12:
        return [7, 7, 7, 7]
    if round_number < 30:
        return [7, 8, 9, 9]
    if round_number < 50:
        return [9, 9, 10, 11]
    small, large = (7, 8, 9, 10, 9)[round_number % 5], (13, 13, 12, 13, 15)[round_number % 5]
    return [small, 11, 11 if round_number < 260 else 13, large]


class Lessons:
    """The positions that one call of self_play printed."""

    def __init__(self, side: int, data: bytes) -> None:
        self.side = side
        record = numpy.dtype([("marks", "u1", (side + 2,) * 2), ("shares", "<u2", side**2 + 1)])
        self.records = numpy.frombuffer(data, record)


def draw_batch(window: list[Lessons]) -> tuple[Tensor, Tensor, Tensor]:
    """Marks, preferences and chances, for one size of board and perhaps turned half round."""
    side = random.choice(window).side
    sources = random.choices([lessons for lessons in window if lessons.side == side], k=BATCH)
    records = numpy.array([random.choice(lessons.records) for lessons in sources])
    marks = torch.from_numpy(records["marks"].astype("int64"))
    shares = torch.from_numpy(records["shares"].astype("float32")) / 65535
    preferences = shares[:, :-1]
    if random.random() < 0.5:
        marks, preferences = TURNED[marks.flip(1, 2)], preferences.flip(1)
    return marks.to(DEVICE), preferences.to(DEVICE), shares[:, -1].to(DEVICE)


class Learner:
    """The net that is trained, and a running average of it, which plays the games."""

    def __init__(self) -> None:
        self.net = Net().to(DEVICE)
        self.average = copy.deepcopy(self.net)
        inner = [weight for weight in self.net.blocks.parameters() if weight.dim() == 2]
        others = [w for w in self.net.parameters() if not any(w is weight for weight in inner)]
        self.optimisers = [
            torch.optim.Muon(inner, weight_decay=0.03, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(others, weight_decay=0.01),
        ]
        self.rounds = 0

    def parts(self) -> list[torch.nn.Module | torch.optim.Optimizer]:
        return [self.net, self.average, *self.optimisers]

    def save(self, folder: Path) -> None:
        states = [part.state_dict() for part in self.parts()]
        torch.save({"rounds": self.rounds, "states": states}, folder / "new")
        (folder / "new").replace(folder / "checkpoint.pt")
        (folder / "new").write_bytes(self.average.file())
        (folder / "new").replace(folder / "weights.bin")

    def load(self, folder: Path) -> None:
        saved = torch.load(folder / "checkpoint.pt", map_location=DEVICE)
        self.rounds = saved["rounds"]
        for part, state in zip(self.parts(), saved["states"]):
            part.load_state_dict(state)

    def step(self, window: list[Lessons], rate: float) -> Tensor:
        """Returns the losses for the moves and for the winner, above those of a perfect guess."""
        marks, preferences, chances = draw_batch(window)
        with torch.autocast(DEVICE.type, torch.bfloat16):
            scores, odds = self.net(marks)
        of_moves = functional.kl_div(scores.log_softmax(1), preferences, reduction="batchmean")
        of_winner = functional.binary_cross_entropy_with_logits(odds, chances)
        self.net.zero_grad()
        torch.autograd.backward(of_moves + 2 * of_winner)
        torch.nn.utils.clip_grad_norm_(self.net.parameters(), 4.0)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        with torch.no_grad():
            for weight, average in zip(self.net.parameters(), self.average.parameters()):
                average.lerp_(weight.clamp_(-LARGEST_WEIGHT, LARGEST_WEIGHT), 0.008)
            floor = functional.binary_cross_entropy(chances, chances)
            return torch.stack([of_moves, of_winner - floor])


def play(options: argparse.Namespace, side: int, seed: int) -> Lessons:
    path = options.folder / "games" / f"{seed:07}-{side}.bin"
    if not path.exists():
        numbers = side, POSITIONS_IN_A_ROUND // 4, options.simulations, seed
        command = [options.self_play, options.folder / "weights.bin", *map(str, numbers)]
        part = path.with_suffix(".part")
        part.write_bytes(subprocess.run(command, capture_output=True, check=True).stdout)
        part.replace(path)
    return Lessons(side, path.read_bytes())


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("self_play", type=Path, help="the program that plays the games")
    parser.add_argument("folder", type=Path, help="for the games, the checkpoint and the weights")
    parser.add_argument("--rounds", type=int, default=1000, help="stop after this round")
    parser.add_argument("--after", type=int, help="begin with the program's weights, of this round")
    parser.add_argument("--rate", type=float, default=0.002, help="the learning rate")
    parser.add_argument("--simulations", type=int, default=32, help="for each move")
    return parser.parse_args()


def main() -> None:
    options = read_options()
    (options.folder / "games").mkdir(parents=True, exist_ok=True)
    torch.manual_seed(1)
    torch.set_num_threads(max(1, (os.cpu_count() or 1) // 2))
    learner = Learner()
    if (options.folder / "checkpoint.pt").exists():
        learner.load(options.folder)
    elif options.after:
        for net in learner.net, learner.average:
            net.read(WEIGHTS.read_bytes())
        learner.rounds = options.after
    learner.save(options.folder)
    played = sorted((options.folder / "games").glob("*.bin"))
    window = [Lessons(int(path.stem.split("-")[1]), path.read_bytes()) for path in played]
    pool = ThreadPoolExecutor(os.cpu_count())

    def start_games(number: int) -> list[Future[Lessons]]:
        sides = enumerate(sides_in(number))
        return [pool.submit(play, options, side, 10 * number + k) for k, side in sides]

    games = start_games(learner.rounds)
    while learner.rounds < options.rounds:
        start = time.monotonic()
        window += [future.result() for future in games]
        learner.rounds += 1
        random.seed(learner.rounds)
        # The next games are played while the net learns from these. The oldest are the weakest.
        games = start_games(learner.rounds)
        window = window[-4 * (2 + learner.rounds // 4):]
        # A few games must not be learnt by heart while the window is filling.
        steps = min(REUSE, len(window) // 4) * POSITIONS_IN_A_ROUND // BATCH
        losses = torch.stack([learner.step(window, options.rate) for _ in range(steps)]).mean(0)
        learner.save(options.folder)
        print(
            f"Round {learner.rounds}: loss {losses[0]:.3f} on moves and {losses[1]:.3f} on the"
            f" winner, in {time.monotonic() - start:.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
