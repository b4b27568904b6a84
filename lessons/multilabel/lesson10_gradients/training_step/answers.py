from typing import Any

from tutor.kit import alternative, mistake


@mistake("no-zero-grad")
def piling_up(model: Any, optimizer: Any, loss_function: Any, ids: Any, targets: Any) -> Any:
    loss = loss_function(model(ids), targets)
    loss.backward()
    optimizer.step()
    return loss.item()


@mistake("no-backward")
def without_slopes(model: Any, optimizer: Any, loss_function: Any, ids: Any, targets: Any) -> Any:
    optimizer.zero_grad()
    loss = loss_function(model(ids), targets)
    optimizer.step()
    return loss.item()


@mistake("no-update")
def standing_still(model: Any, optimizer: Any, loss_function: Any, ids: Any, targets: Any) -> Any:
    optimizer.zero_grad()
    loss = loss_function(model(ids), targets)
    loss.backward()
    return loss.item()


@mistake("nothing-to-follow")
def wiped_too_soon(model: Any, optimizer: Any, loss_function: Any, ids: Any, targets: Any) -> Any:
    loss = loss_function(model(ids), targets)
    loss.backward()
    optimizer.zero_grad()
    optimizer.step()
    return loss.item()


@mistake("swapped-arguments")
def targets_first(model: Any, optimizer: Any, loss_function: Any, ids: Any, targets: Any) -> Any:
    optimizer.zero_grad()
    loss = loss_function(targets, model(ids))
    loss.backward()
    optimizer.step()
    return loss.item()


@mistake("sigmoid-twice")
def on_probabilities(model: Any, optimizer: Any, loss_function: Any, ids: Any, targets: Any) -> Any:
    optimizer.zero_grad()
    loss = loss_function(model(ids).sigmoid(), targets)
    loss.backward()
    optimizer.step()
    return loss.item()


@alternative()
def wiped_afterwards(model: Any, optimizer: Any, loss_function: Any, ids: Any, targets: Any) -> Any:
    loss = loss_function(model(ids), targets)
    loss.backward()
    optimizer.step()
    optimizer.zero_grad()
    return loss.item()


@alternative()
def wiped_through_the_model(
    model: Any, optimizer: Any, loss_function: Any, ids: Any, targets: Any
) -> Any:
    loss = loss_function(model(ids), targets)
    model.zero_grad()
    loss.backward()
    optimizer.step()
    return loss.item()
