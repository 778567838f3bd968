// A briefing shrinks to fit one page. If that would make it hard to read, it takes two at full size.
const PAGE_PIXELS = (250 / 25.4) * 96;
for (const briefing of document.querySelectorAll(".briefing")) {
  briefing.classList.add("measured");
  const fits = [9, 8.5, 8, 7.5].some((points) => {
    briefing.style.fontSize = `${points}pt`;
    return briefing.offsetHeight <= PAGE_PIXELS;
  });
  if (!fits) briefing.style.fontSize = "";
  briefing.classList.remove("measured");
}
