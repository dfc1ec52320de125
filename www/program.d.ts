/** The whole bundle, which the build wraps in a function of this name. */
declare const asobiProgram: () => void;
