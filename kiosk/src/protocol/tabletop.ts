// Generated from centerpiece.tabletop by ProtocolTypesTest. Do not edit.

export interface Commands {
}

export interface Views {
}

export interface Effects {
}
