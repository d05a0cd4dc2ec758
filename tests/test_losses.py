"""The losses as each kind of model trains with them, and the traps of training that no other test covers."""

import numpy as np
import pytest
import torch
from torch.nn.functional import cross_entropy

from vihate.models.compact import Compact, CompactShape
from vihate.models.layers import framed
from vihate.models.t5 import T5, T5Shape
from vihate.tasks import Task
from vihate.text.pieces import train_vocabulary
from vihate.training.answering import Answering
from vihate.training.batches import Batch
from vihate.training.classifying import Classifying
from vihate.training.corruption import Corruption, Denoising
from vihate.training.examples import Example, Teaching
from vihate.training.losses import Loss
from vihate.training.regularising import Regularising
from vihate.training.schedule import Schedule

HATE = Task(name="hate", kind="single_label", prefix="hate:", labels=("CLEAN", "OFFENSIVE", "HATE"))
TEXTS, ROW, GOLD = ["một hai ba bốn"], np.arange(4, 9), 2
EXAMPLES = [Example(ROW, {"hate": np.float32([0, 0, 1])}, frozenset(["hate"]))]
SCHEDULE = Schedule(epochs=1, batch_size=4, rate=0.1)
SETTINGS = pytest.mark.parametrize(("gamma", "smoothing"), [(0, 0), (2, 0), (0, 0.3), (0.5, 0.3)])


def tiny_t5():
    torch.manual_seed(0)
    return T5.new(T5Shape(pieces=30, width=16, hidden=16), [HATE], TEXTS).eval()


def trained_loss(objective, model, gamma, smoothing):
    loss = Loss(focal_gamma=gamma, smoothing=smoothing)
    objective = objective(model, EXAMPLES, [HATE], SCHEDULE, Regularising(), Teaching(), loss).eval()
    return objective(Batch(np.array([0]), "hate"), np.random.default_rng(0))["loss"].item()


def focal(logits, target, gamma):
    plain = cross_entropy(logits, torch.tensor(target)).item()
    return (1 - np.exp(-plain)) ** gamma * plain


def smoothed(logits, options, gamma, smoothing):
    spread = np.mean([focal(logits, option, gamma) for option in options])
    return (1 - smoothing) * focal(logits, options[GOLD], gamma) + smoothing * spread


@SETTINGS
def test_a_classifier_trains_with_the_loss_that_is_set(gamma, smoothing):
    torch.manual_seed(0)
    model = Compact(CompactShape(), train_vocabulary(TEXTS, 30), [HATE]).eval()
    ids = torch.from_numpy(framed(model.vocabulary.before, ROW, model.vocabulary.after))[None]
    (member,) = model(model.table(ids), torch.ones_like(ids, dtype=torch.bool))
    ours, logits = trained_loss(Classifying, model, gamma, smoothing), member["hate"][0]
    assert ours == pytest.approx(smoothed(logits, range(3), gamma, smoothing), rel=1e-4)
    torchs = cross_entropy(logits, torch.tensor(GOLD), label_smoothing=smoothing).item()
    assert (ours == pytest.approx(torchs, rel=1e-4)) == (gamma == 0)


@SETTINGS
def test_t5_is_focal_at_every_token_and_smooths_over_the_labels(gamma, smoothing):
    model = tiny_t5()
    answers, vocabulary = model.answers(HATE), model.vocabulary
    ids = torch.from_numpy(framed(vocabulary.marker(HATE.prefix), ROW, vocabulary.after))[None]
    theirs = model.network(ids, labels=torch.tensor([answers[GOLD]]))
    (at_label, at_end), ours = theirs.logits[0], trained_loss(Answering, model, gamma, smoothing)
    label = smoothed(at_label, [answer[0] for answer in answers], gamma, smoothing)
    assert ours == pytest.approx((label + focal(at_end, answers[GOLD][1], gamma)) / 2, rel=1e-4)
    assert (ours == pytest.approx(theirs.loss.item(), rel=1e-5)) == (gamma == smoothing == 0)


def test_padding_is_never_corrupted_or_counted():
    model, rows = tiny_t5(), [np.arange(3, 3 + length) for length in (1, 2, 3, 14)]

    def loss(pad_to):
        objective = Denoising(
            model, rows, SCHEDULE.model_copy(update={"pad_to": pad_to}), Corruption(pack=False, length=16)
        )
        return objective(Batch(np.arange(4)), np.random.default_rng(0))["loss"].item()

    assert loss(64) == pytest.approx(loss(1), rel=1e-5)
