// The taps that the kernel has not yet answered. If the page must load afresh while there are any, they are lost.
// That the server has received a tap is not enough, since it may stop before the kernel has saved the step.

class UnansweredTaps {
  #ids = new Set();

  get any() {
    return this.#ids.size > 0;
  }

  sent(frame) {
    const { header, content, hasFile } = readFrame(frame);
    const { event, type } = content().data?.content ?? {};
    const onButton = event === "click", onMap = event === "interaction" && type === "click";
    if (onButton || onMap || hasFile) this.#ids.add(header().msg_id);
  }

  // The kernel reports that it is idle again once it has dealt with a message.
  received(frame) {
    if (!this.any) return;
    const { header, parent, content } = readFrame(frame);
    if (header().msg_type === "status" && content().execution_state === "idle") this.#ids.delete(parent().msg_id);
  }
}

// A frame of Jupyter's v1 websocket protocol holds a count, that many offsets, and the parts between the offsets:
// the channel, the header, the parent's header, the metadata, the content, and any buffers.
function readFrame(frame) {
  const view = new DataView(frame), number = (place) => view.getUint32(8 * place, true);
  const part = (place) => () => JSON.parse(new TextDecoder().decode(frame.slice(number(place + 1), number(place + 2))));
  return { header: part(1), parent: part(2), content: part(4), hasFile: number(0) > 6 };
}
