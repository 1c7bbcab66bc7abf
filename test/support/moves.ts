// Deal or No Deal's actions, for short.

export const pick = (caseNumber) => ({ type: 'pick', caseNumber });
export const open = (caseNumber) => ({ type: 'open', caseNumber });
export const swap = (caseNumber) => ({ type: 'swap', caseNumber });
export const counter = (amount) => ({ type: 'counter', amount });
export const offer = (amount, label) => ({ type: 'offer', amount, label });
export const reveal = (amount, label) => ({ type: 'reveal', amount, label });

export const deal = { type: 'deal' };
export const noDeal = { type: 'noDeal' };
export const keep = { type: 'keep' };
export const noOffer = { type: 'noOffer' };
export const offerSwap = { type: 'offerSwap' };
export const acceptCounter = { type: 'acceptCounter' };
export const rejectCounter = { type: 'rejectCounter' };
