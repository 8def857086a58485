#!/usr/bin/env python3
"""A detection method of your own, for `hopwarden compare`: a random forest on windows of behaviour.

    hopwarden simulate blackhole --seeds 101-110 --output training
    hopwarden features training --output windows.csv
    examples/forest.py train windows.csv forest.pickle
    hopwarden compare blackhole --command 'forest=examples/forest.py detect forest.pickle'

It needs scikit-learn. HOPWARDEN names the hopwarden command, if that is not this checkout's.
"""
import argparse
import csv
import json
import os
import pickle
import shlex
import subprocess
from collections import Counter, defaultdict
from pathlib import Path

from sklearn.ensemble import RandomForestClassifier

Row = dict[str, str]

NOT_FEATURES = {"run", "node", "ip", "window", "time", "label"}
NORMAL = "normal"
UNKNOWN = -1000.0  # for an empty cell: a tree can tell it from the values that occur
WINDOWS_TO_ACCUSE = 2


def matrix(rows: list[Row], columns: list[str]) -> list[list[float]]:
    return [[float(row[column] or UNKNOWN) for column in columns] for row in rows]


def train(table: Path, model: Path) -> None:
    with table.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    columns = [column for column in rows[0] if column not in NOT_FEATURES]
    forest = RandomForestClassifier(class_weight="balanced", min_samples_leaf=2, random_state=1)
    forest.fit(matrix(rows, columns), [row["label"] for row in rows])
    model.write_bytes(pickle.dumps((columns, forest)))


def windows(captures: Path) -> list[Row]:
    launcher = shlex.quote(str(Path(__file__).resolve().parents[1] / "hopwarden"))
    command = [*shlex.split(os.environ.get("HOPWARDEN", launcher)), "features", str(captures)]
    table = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    return list(csv.DictReader(table.splitlines()))


def verdict(node: str, judged: list[tuple[Row, str]]) -> dict[str, object]:
    """One entry of "nodes". A window's time is when it ends, so the alarm uses nothing later."""
    flagged = [(float(row["time"]), label) for row, label in judged if label != NORMAL]
    accused = len(flagged) >= WINDOWS_TO_ACCUSE
    return {
        "addresses": sorted({node, *(row["ip"] for row, _ in judged)} - {""}),
        "verdict": "malicious" if accused else "normal",
        "attacks": [attack for attack, _ in Counter(label for _, label in flagged).most_common()],
        "first_alarm_s": flagged[WINDOWS_TO_ACCUSE - 1][0] if accused else None,
    }


def detect(model: Path, captures: Path) -> None:
    columns, forest = pickle.loads(model.read_bytes())  # load no pickle but your own
    rows = windows(captures)
    nodes: dict[str, list[tuple[Row, str]]] = defaultdict(list)
    for row, label in zip(rows, forest.predict(matrix(rows, columns)) if rows else []):
        nodes[row["node"]].append((row, str(label)))
    print(json.dumps({"nodes": [verdict(node, judged) for node, judged in nodes.items()]}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=["train", "detect"])
    parser.add_argument("paths", type=Path, nargs=2, metavar="PATH", help="TABLE MODEL, or MODEL CAPTURES")
    options = parser.parse_args()
    (train if options.job == "train" else detect)(*options.paths)


if __name__ == "__main__":
    main()
