import pytest

from tutor.sandbox import Call, Limits, Opaque, Returned, Sandbox, SandboxError, Stopped, explain

IMPORTS = "import numpy as np, sys, torch\n"


def outcome(sandbox, expression):
    [result] = sandbox.run(f"{IMPORTS}def f(): return {expression}", [Call("f")]).outcomes
    return result


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("np.float32(0.5), np.float64(2), np.bool_(1), np.longdouble(3)", (0.5, 2.0, True, 3.0)),
        ("np.eye(2, dtype=int), np.array(['a'])", ([[1, 0], [0, 1]], ["a"])),
        ("torch.ones(1, requires_grad=True) * 2, torch.tensor(3)", ([2.0], 3)),
        ("torch.ones(1, dtype=torch.bfloat16), torch.ones(2).shape", ([1.0], (2,))),
        ("{np.int64(1): np.str_('a')}", {1: "a"}),
        ("torch.set_num_threads(4) or (torch.ones(300, 300) @ torch.ones(300, 300))[0, 0]", 300.0),
    ],
)
def test_arrays_and_tensors_become_numbers(torch_sandbox, expression, expected):
    assert repr(outcome(torch_sandbox, expression)) == repr(Returned(expected))


@pytest.mark.parametrize(
    "expression",
    ["np.ma.masked", "np.ma.array([1, 2], mask=[0, 1])", "torch.eye(2).to_sparse()"],
)
def test_masked_and_sparse_values_are_opaque(torch_sandbox, expression):
    assert isinstance(outcome(torch_sandbox, expression).value, Opaque)


@pytest.mark.parametrize("expression", ["np.ones(10**9)", "torch.ones(10**9)"])
def test_large_arrays_meet_the_memory_limit(torch_sandbox, expression):
    assert outcome(torch_sandbox, expression) == Stopped("memory")


def test_a_training_step_has_nothing_left_to_import(torch_sandbox):
    source = """
def f():
    known = set(sys.modules)
    layer = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.zeros_(layer.weight)
    optimiser = torch.optim.SGD(layer.parameters(), lr=0.5)
    optimiser.zero_grad()
    layer(torch.ones(1)).backward(torch.ones(1))
    optimiser.step()
    return layer.weight, set(sys.modules) - known
"""
    execution = torch_sandbox.run(IMPORTS + source, [Call("f")])
    assert execution.outcomes == [Returned(([[-0.5]], set()))]


def test_imports_beyond_the_preload_cost_the_attempt_nothing():
    source = """
import numpy
print("once")
def f():
    import torch
    return torch.sigmoid(torch.tensor(0.0))
def g():
    from sklearn.cluster import KMeans
    from sklearn.ensemble import RandomForestClassifier
    x = [[0], [1], [10], [11]]
    forest = RandomForestClassifier(3, n_jobs=2, bootstrap=False).fit(x, [0, 0, 1, 1])
    return sorted(KMeans(2).fit(x).cluster_centers_[:, 0]), forest.predict([[12]])
"""
    with Sandbox() as sandbox:
        execution = sandbox.run(source, [Call("f"), Call("g")], limits=Limits(memory=300_000_000))
    assert execution.outcomes == [Returned(0.5), Returned(([0.5, 10.5], [1]))]
    assert execution.output == "once\n"


@pytest.mark.parametrize("preload", [["torch"], ["torch.nn"], []])
@pytest.mark.parametrize(
    "torch",
    [
        "raise ModuleNotFoundError('torch')",
        "print('loading', flush=True); raise OSError('libgomp is missing')",
        "import os; os.kill(os.getpid(), 9)",
        "import sys; sys.modules['torch.nn'] = sys",  # imports, and has nothing in it
    ],
)
def test_a_broken_library_is_named_and_the_code_is_not_blamed(install, preload, torch):
    install("torch", torch)
    with Sandbox(preload) as sandbox:
        outcome = sandbox.run("def f(): import torch", [Call("f")]).loading
        with pytest.raises(SandboxError) as caught:
            next(sandbox.stream(["import torch"], "", "go"))
    for stop in (outcome, caught.value.outcome):
        assert (stop, stop.name.partition(".")[0]) == (Stopped("unavailable"), "torch")
        assert f"library {stop.name} is missing or not working, through no fault" in explain(stop)


def test_a_broken_library_leaves_the_others_working_and_can_be_repaired(install):
    install("sklearn", "raise ImportError")
    install("numpy", "raise ImportError")
    with Sandbox() as sandbox:
        assert sandbox.run("import sklearn", []).loading.name == "sklearn"
        assert sandbox.run("import numpy", []).loading.name == "numpy"
        install("numpy", "import sys; sys.modules['numpy.random'] = sys")
        assert sandbox.run("import numpy", []).loading is None
        assert sandbox.run("import no_such_library", []).loading.kind == "ModuleNotFoundError"
