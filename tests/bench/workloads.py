"""The workloads that scripts/bench plays: the five projects beside this file, and the same games written in other ways."""

import json
from pathlib import Path

BASES = ("swarm", "overlap", "churn", "loop", "pile")


def action(name, **parameters):
    return {"do": name, **parameters}


def condition(name, **parameters):
    return {"is": name, **parameters}


def events_of(project):
    return project["eventSheets"][0]["events"]


def subject_of(event):
    """The object that an event of every frame is about. None for one that only sets the game up, or creates."""
    first = (event["when"] + event["then"])[0]
    if first.get("is") == "System.pick-where":
        return first["object"]
    owner = first.get("is", first.get("do")).split(".")[0]
    return None if owner == "System" else owner


def regroup(project, wrap):
    """Replaces each run of events about one object by `wrap(object, events)`."""
    runs = []
    for event in events_of(project):
        if event["when"] and event["when"][0]["is"] == "Shot.is-overlapping":
            event["when"] = [condition("Enemy.is-overlapping", object="Shot")]
        if not runs or runs[-1][0] != subject_of(event):
            runs.append((subject_of(event), []))
        runs[-1][1].append(event)
    events_of(project)[:] = [each for subject, run in runs for each in (wrap(subject, run) if subject else run)]


def with_families(project):
    """Each object becomes a family of four, whose members are created in no order."""
    objects, project["objects"], project["families"] = project["objects"], [], []
    for each in objects:
        members = [f"{each['name']}{number}" for number in range(4)]
        project["objects"] += [{"name": name, "kind": each["kind"], "size": each["size"]} for name in members]
        project["families"].append({"name": each["name"], "members": members, "variables": each["variables"]})


def with_sub_events(project):
    running = [condition("System.compare-variable", variable="Scale", op=">", value="0")]
    for event in events_of(project):
        event["events"] = [{"when": running, "then": event.pop("then"), "events": event.get("events", [])}]
    events_of(project)[:] = [{"group": "Game", "events": list(events_of(project))}]


def with_for_each(project):
    regroup(project, lambda name, run: [{"when": [condition("System.for-each", object=name)], "events": run}])


def with_calls(project):
    """For each instance, a function is called with its UID."""
    regroup(project, lambda name, run: [
        {"function": f"Update{name}", "parameters": [{"name": "which", "value": 0}],
         "when": [condition(f"{name}.pick-by-uid", uid="which")], "events": run},
        {"when": [condition("System.for-each", object=name)], "then": [action(f"Functions.Update{name}", which=f"{name}.UID")]}])


def with_functions(project):
    """The arithmetic moves into functions that return it."""
    def function(name, parameters, value):
        return {"function": name, "returns": "number", "parameters": [{"name": each, "value": 0} for each in parameters],
                "then": [action("System.return", value=value)]}

    for each in (each for event in events_of(project) for each in event["then"]):
        name = each["do"].split(".")[0]
        if each["do"].endswith(".set-position"):
            each.update(x=f"Functions.Moved({name}.X, {name}.vx)", y=f"Functions.Moved({name}.Y, {name}.vy)")
        if each.get("variable") == "Sum":
            each["value"] = "Functions.Wave(loopindex)"
    events_of(project).extend([function("Moved", ["place", "speed"], "place + speed * dt"),
                               function("Wave", ["turn"], "sin(turn) * 2")])


def one_by_one(project):
    """Each pass reads what the one before has counted, so that they must take turns."""
    project["variables"]["Passes"] = 0
    count = {"when": [], "then": [action("System.set", variable="Passes", value="(Passes + 1) % 1000")]}
    if project["objects"]:
        regroup(project, lambda name, run: [{"when": [condition("System.for-each", object=name)], "events": run + [count]}])
    else:
        events_of(project)[0]["events"] = [count]


def for_each_shot(project):
    """Each shot looks for the enemies that it hits, and marks them. Each that is marked is then hurt once."""
    project["objects"][1]["variables"]["isHit"] = 0
    events_of(project)[-1:] = [
        {"when": [condition("System.for-each", object="Shot"), condition("Shot.is-overlapping", object="Enemy")],
         "then": [action("Enemy.set", variable="isHit", value="1")]},
        {"when": [condition("Enemy.is-variable-true", variable="isHit")],
         "then": [action("Enemy.add", variable="hp", value="-1"), action("Enemy.set", variable="isHit", value="0")]}]


def with_rotation(project):
    """All that moves also turns, each at its own speed."""
    for event in events_of(project):
        if (name := subject_of(event)) and event["then"][0]["do"].endswith(".set-position"):
            event["then"].append(action(f"{name}.rotate", angle=f"{name}.vx * dt"))


def many_small_events():
    """200 objects of 4 instances, and 25 events about each."""
    names = [f"Thing{number}" for number in range(200)]
    events = [{"when": [], "then": [action("System.set", variable="Phase", value="tickcount % 5")]}]
    for name in names:
        for turn in range(5):
            events += [
                {"when": [], "then": [action(f"{name}.set-x", x=f"{name}.X + {name}.vx * dt")]},
                {"when": [condition(f"{name}.compare-x", op=">", value=str(3000 + turn))],
                 "then": [action(f"{name}.set", variable="vx", value=f"-abs({name}.vx)")]},
                {"when": [condition(f"{name}.compare-x", op="<", value=str(1000 - turn))],
                 "then": [action(f"{name}.set", variable="vx", value=f"abs({name}.vx)")]},
                {"when": [condition(f"{name}.compare-variable", variable="hp", op="<", value=str(turn)),
                          condition(f"{name}.compare-y", op=">", value="100")],
                 "then": [action(f"{name}.add", variable="hp", value="7")]},
                {"when": [condition("System.compare-variable", variable="Phase", op="=", value=str(turn))],
                 "then": [action(f"{name}.subtract", variable="hp", value="1"), action("System.add", variable="Score", value="1")]}]
    instances = [{"object": names[i // 4], "x": i * 7919 % 4000, "y": i * 104729 // 7 % 4000,
                  "variables": {"vx": i * 31 % 201 - 100, "hp": 1 + i % 10}} for i in range(800)]
    return {"topple": 1, "name": "events", "variables": {"Phase": 0, "Score": 0},
            "objects": [{"name": name, "kind": "Sprite", "variables": {"vx": 0, "hp": 0}} for name in names],
            "layouts": [{"name": "Level", "size": [4000, 4000], "eventSheet": "Main",
                         "layers": [{"name": "Main", "instances": instances}]}],
            "eventSheets": [{"name": "Main", "events": events}]}


REWRITES = {"families": with_families, "sub-events": with_sub_events, "rotation": with_rotation, "for-each": with_for_each,
            "calls": with_calls, "functions": with_functions, "one-by-one": one_by_one}
NAMES = [*BASES, *(f"{base}/{way}" for base in BASES[:3] for way in REWRITES),
         "overlap/each-shot", "loop/sub-events", "loop/functions", "loop/one-by-one", "events"]


def project_of(name, scale=1):
    if name == "events":
        return many_small_events()
    base, _, way = name.partition("/")
    project = json.loads((Path(__file__).parent / f"{base}.json").read_text(encoding="utf-8"))
    project["variables"]["Scale"] = scale
    if way:
        {**REWRITES, "each-shot": for_each_shot}[way](project)
    return project


def counterpart_of(name):
    """Its name in limit.cpp. Only turning is other work."""
    return name if name.endswith("/rotation") else name.partition("/")[0]


def checksum_of(name, game):
    """What the final state adds up to, under the names that limit.cpp prints."""
    def total(prefix, key):
        return sum({**each, **each["variables"]}[key] for each in game["instances"] if each["object"].startswith(prefix))

    base, _, way = name.partition("/")
    prefix, keys = {"swarm": ("Dot", ["x", "y", "hp"]), "overlap": ("Enemy", ["hp"]), "churn": ("Spark", ["x", "y"]),
                    "loop": ("", []), "pile": ("Box", ["y"]), "events": ("Thing", ["x", "hp"])}[base]
    sums = {key: total(prefix, key) for key in keys + ["angle"] * (way == "rotation")}
    # Under "For each", the score counts instances, and not frames.
    if base in ("swarm", "events") and way not in ("for-each", "calls", "one-by-one"):
        sums["score"] = game["variables"]["Score"]
    if base == "loop":
        sums["sum"] = game["variables"]["Sum"]
    return sums
