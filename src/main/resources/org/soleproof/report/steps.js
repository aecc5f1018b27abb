// Shows one step at a time. Without this script, and in print, the page shows them all.
(() => {
  const steps = [...document.querySelectorAll(".step")];
  const [controls, back, next, choice, all] = ["controls", "back", "next", "choice", "all"].map((id) =>
    document.getElementById(id),
  );

  function show(index) {
    choice.selectedIndex = Math.max(0, Math.min(steps.length - 1, index));
    steps.forEach((step, i) => step.classList.toggle("away", !all.checked && i !== choice.selectedIndex));
    back.disabled = choice.selectedIndex === 0;
    next.disabled = choice.selectedIndex === steps.length - 1;
  }

  back.onclick = () => show(choice.selectedIndex - 1);
  next.onclick = () => show(choice.selectedIndex + 1);
  choice.onchange = all.onchange = () => show(choice.selectedIndex);
  document.addEventListener("keydown", (event) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (move && event.target !== choice && !event.altKey) show(choice.selectedIndex + move);
  });
  controls.hidden = false;
  show(Number(location.hash.slice(1)) - 1 || 0);
})();
