/** Whether the fog tools reveal or hide. */
export const brush = $state({ reveal: true });
