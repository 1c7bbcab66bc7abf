import { advise, GameError, type View } from 'door-or-deal/deal-or-no-deal';
import { tryLibrary } from '../library-errors';
import { playerText, type Context } from './context';
import { averageText } from './prizes';
import { adviceText } from './wording';

export function hint({ phase, remaining, offer }: View, context: Context): string {
  if (phase !== 'decide') {
    return 'Hint: it makes no difference. Any closed case is as likely to hold any prize.';
  }
  const { rules, utility, money, opening } = context;
  const advice = tryLibrary(() => advise({ ...rules, remaining, offer, utility }));
  if (advice instanceof GameError) return `No hint: ${advice.message}.`;
  const worth = averageText(opening, advice.breakEven, 'rounded');
  return (
    `Hint: ${adviceText(advice, money) ?? 'it is a tie, so either choice is right'}. ` +
    `Playing on as well as possible is worth ${worth}, ${utility ? playerText(context) : 'on average'}.`
  );
}
