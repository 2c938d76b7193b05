"""Shows a prompt, and turns a typed line into its answer. Options are numbered from 1."""

from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from lotcast_client.terminal.text import plain
from lotcast_protocol import prompts
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.prompts import Distribute, Number, Order, Pick, Prompt


def draw_prompt(prompt: Prompt) -> RenderableType:
    source = (
        f"{prompt.source['name']}: " if prompt.source and prompt.source["name"] not in prompt.text else ""
    )
    lines = [plain(source + prompt.text, "bold yellow")]
    if isinstance(prompt, Pick | Distribute | Order):
        for number, option in enumerate(prompt.options, 1):
            lines.append(Text.assemble((f"{number:>3} ", "cyan"), plain(option["label"])))
    undo = " /cancel takes this action back." if prompt.cancellable else ""
    lines.append(
        plain(f"{_instruction(prompt)} Enter alone: {_worded(prompt, prompt.default)}.{undo}", "dim")
    )
    return Group(*lines)


def read_answer(prompt: Prompt, line: str) -> Any:
    """The legal answer that a line stands for, or `Refused`."""
    if not line:
        return prompt.default
    if isinstance(prompt, prompts.Text):
        return prompt.check(line)
    try:
        numbers = [int(word) for word in line.replace(",", " ").split()]
    except ValueError:
        raise Refused(Code.ILLEGAL, f"{_instruction(prompt)} /help lists the commands.") from None
    if isinstance(prompt, Number):
        return prompt.check(numbers[0] if len(numbers) == 1 else None)
    if isinstance(prompt, Distribute):
        return prompt.check(numbers)
    if numbers == [0]:
        return prompt.check([])
    if not all(1 <= number <= len(prompt.options) for number in numbers):
        raise Refused(Code.ILLEGAL, f"The options run from 1 to {len(prompt.options)}.")
    if isinstance(prompt, Order) and len(numbers) != len(prompt.options):
        raise Refused(Code.ILLEGAL, _instruction(prompt))
    return prompt.check([number - 1 for number in numbers])


def describe_hint(prompt: Prompt, answer: Any) -> str:
    """It says what to type."""
    if isinstance(prompt, Pick | Order):
        return f"Hint: type {' '.join(str(at + 1) for at in answer) or 0} ({_worded(prompt, answer)})."
    return f"Hint: type {_worded(prompt, answer)}."


def _instruction(prompt: Prompt) -> str:
    if isinstance(prompt, Pick):
        count = f"{prompt.min} to {prompt.max}" if prompt.min < prompt.max else prompt.max
        wanted = "a number" if prompt.max == 1 else f"{count} numbers"
        return f"Type {wanted}, or 0 for none." if prompt.min == 0 else f"Type {wanted}."
    if isinstance(prompt, Distribute):
        return f"Type a share for each of the {len(prompt.options)}, adding up to {prompt.total}."
    if isinstance(prompt, Order):
        return (
            f"Type all the numbers in order, such as {' '.join(map(str, range(len(prompt.options), 0, -1)))}."
        )
    if isinstance(prompt, Number):
        return f"Type a number from {prompt.min} to {prompt.max}."
    return "Type your answer."


def _worded(prompt: Prompt, answer: Any) -> str:
    if isinstance(prompt, Pick | Order):
        return ", ".join(prompt.options[at]["label"] for at in answer) or "none"
    return " ".join(map(str, answer)) if isinstance(prompt, Distribute) else repr(answer)
