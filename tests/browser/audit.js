// The part of audit.py that runs in the page. Each check returns a list of faults, as text.

window.audit = (() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const named = (element) => element.outerHTML.slice(0, 200);

  async function runAxe(options) {
    // The note of a saved step fades, so its contrast would depend on the moment.
    const { violations } = await axe.run({ exclude: [".wa-saved"] }, { ...options, resultTypes: ["violations"] });
    const { theme } = document.documentElement.dataset;
    return violations.flatMap(({ id, nodes }) =>
      nodes
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ html, failureSummary }) => `${id}, ${theme}: ${html.slice(0, 200)} ${failureSummary.split("\n")[1]}`),
    );
  }

  function switchTheme() {
    const { dataset } = document.documentElement;
    dataset.theme = dataset.theme === "dark" ? "light" : "dark";
    for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
  }

  // A theme changes only colours, so the second needs only the rules on colour.
  async function axeFindings() {
    const found = await runAxe({});
    switchTheme();
    found.push(...(await runAxe({ runOnly: ["color-contrast", "link-in-text-block"] })));
    switchTheme();
    return found;
  }

  // Text in a drawing is scaled with it. Text of no size has been replaced by a stylesheet's own.
  function smallText(least) {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const holders = new Set(all("input, select, textarea"));
    while (texts.nextNode()) if (texts.currentNode.data.trim()) holders.add(texts.currentNode.parentElement);
    return [...holders].filter(isShown).flatMap((each) => {
      const { a, b } = each.getScreenCTM?.() ?? { a: 1, b: 0 };
      const size = parseFloat(getComputedStyle(each).fontSize) * Math.hypot(a, b);
      return size && size < least - 0.05 ? [`text of ${size.toFixed(1)} px: ${named(each)}`] : [];
    });
  }

  // A wide table may scroll within its own box, and a map or an ellipsis may crop. A whole screen may do neither.
  function sidewaysOverflow() {
    const crops = (each) =>
      !each.matches(".wa-screen, .wa-page, .wa-dock, .wa-dialog, body") &&
      (getComputedStyle(each).overflowX !== "visible" || crops(each.parentElement));
    const sticksOut = (each) => {
      const { left, right, width } = each.getBoundingClientRect();
      return width > 1 && (left < -1 || right > screen.width + 1) && isShown(each) && !crops(each.parentElement);
    };
    const outermost = all(".wa *").filter((each) => sticksOut(each) && !sticksOut(each.parentElement));
    const found = outermost.map((each) => `sticks out sideways: ${named(each)}`);
    return document.documentElement.scrollWidth > screen.width ? ["the page scrolls sideways", ...found] : found;
  }

  // A button whose ::before is stretched over the box round it takes the taps on all of that box.
  function tappedBox(element) {
    const { position, inset, content } = getComputedStyle(element, "::before");
    const isStretched = content !== "none" && position === "absolute" && inset === "0px";
    return isStretched && getComputedStyle(element).position === "static" ? element.offsetParent : element;
  }

  function smallTargets(least) {
    return all(".wa :is(button:not(.wa-anchor), a, summary, input, select, textarea)")
      .filter(isShown)
      .map(tappedBox)
      .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < least)
      .map((each) => `a target of ${each.offsetWidth} by ${each.offsetHeight} px: ${named(each)}`);
  }

  return { axeFindings, smallText, sidewaysOverflow, smallTargets };
})();
