import { advise, GameError, type View } from 'door-or-deal/deal-or-no-deal';
import { tryLibrary } from '../library-errors';
import { playerText, type Context } from './context';
import { adviceText, tieText } from './wording';

export function hint({ phase, remaining, offer }: View, context: Context): string {
  if (phase !== 'decide') {
    return 'Hint: it makes no difference. Every closed case has the same chances.';
  }
  const { rules, utility, money } = context;
  const advice = tryLibrary(() => advise({ ...rules, remaining, offer, utility }));
  if (advice instanceof GameError) return `No hint: ${advice.message}.`;
  const value = `${money.rounded(advice.breakEven)} ${utility ? playerText(context) : 'on average'}`;
  return `Hint: ${adviceText(advice)}.${tieText(advice, money)} Playing on as well as possible is worth ${value}.`;
}
