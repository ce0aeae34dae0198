/** Messages are text, or functions that give it. Chinese must have all that English has, or the type check fails. */
export function defineMessages<Messages>(messages: { en: Messages; zh: NoInfer<Messages> }) {
  return messages;
}
