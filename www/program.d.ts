/** The whole bundle, which the build wraps in a function of this name. */
declare const asobiProgram: () => void;
/** Its argument: the core, packed and in base64. */
declare const packedCore: string;
