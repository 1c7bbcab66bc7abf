import { advise, GameError, type View } from 'door-or-deal/deal-or-no-deal';
import { judge } from '../../front-end/review';
import { tryLibrary } from '../library-errors';
import { playerText, type Context } from './context';
import { averageText } from './prizes';

const CHOICES = {
  deal: 'deal',
  noDeal: 'no deal',
  either: 'it is a tie, so either choice is right',
};

export function hint({ phase, remaining, offer }: View, context: Context): string {
  if (phase !== 'decide') {
    return 'Hint: it makes no difference. Any closed case is as likely to hold any prize.';
  }
  const { rules, utility, money, opening } = context;
  const advice = tryLibrary(() => advise({ ...rules, remaining, offer, utility }));
  if (advice instanceof GameError) return `No hint: ${advice.message}.`;
  const { best, breakEven } = judge(advice, money);
  const worth = averageText(opening, breakEven, money.rounded(breakEven));
  const forWhom = utility.riskAversion === 0 ? 'on average' : playerText(context);
  return `Hint: ${CHOICES[best]}. Playing on as well as possible is worth ${worth}, ${forWhom}.`;
}
