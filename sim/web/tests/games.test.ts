// Whole games in Chromium and in Firefox, in real time: by mouse, by keyboard and by typing.
import assert from 'node:assert/strict';
import { visitInFirefox } from './firefox';
import { visit, type Visitor } from './visitor';

const sum = (heaps: number[]) => heaps.reduce((total, heap) => total + heap, 0);

/** Searches every line of play for a move that wins, and returns the position that it leaves. */
function winningMove(heaps: number[], limit = Infinity, lastLoses = false) {
    const known = new Map<string, number[] | undefined>();
    const search = (from: number[]): number[] | undefined => {
        if (!known.has(`${from}`)) {
            const moves = from.flatMap((size, heap) =>
                Array.from({ length: Math.min(size, limit) }, (_, taken) =>
                    from.map((each, index) => (index === heap ? each - taken - 1 : each)),
                ),
            );
            const wins = (to: number[]) => (sum(to) === 0 ? !lastLoses : !search(to));
            known.set(`${from}`, moves.reverse().find(wins));
        }
        return known.get(`${from}`);
    };
    return search(heaps) ?? assert.fail(`${heaps} cannot be won`);
}

async function winByClicks(visitor: Visitor) {
    let heaps = await visitor.heaps();
    let reloaded = false;
    for (;;) {
        const leave = winningMove(heaps);
        const presses = heaps.flatMap((size, heap) => Array(size - leave[heap]).fill('ABCD'[heap]));
        await visitor.click(...presses);
        if (sum(leave) === 0) {
            break;
        }
        await visitor.seesHeaps(leave);
        heaps = await visitor.replyTo(() => visitor.click('GO'));
        await visitor.seesHeaps(heaps);
        await visitor.sees('#headline', /Your turn/);
        if (!reloaded) {
            await visitor.page.reload();
            await visitor.sees('#headline', /Your turn/);
            assert.deepEqual(await visitor.heaps(), heaps);
            reloaded = true;
        }
    }
    assert.ok(reloaded);
    await visitor.sees('#printed', /^YOU WIN$/);
    await visitor.sees('#speech', /You win. Nim champ/);
}

async function winByKeyboard(visitor: Visitor) {
    const { keyboard } = visitor.page;
    await visitor.until(async () => {
        await keyboard.press('Tab');
        return visitor.page.evaluate(
            () => !!document.querySelector('.card:focus')?.textContent?.includes('Dr. Nim'),
        );
    }, 'the focus on Dr. Nim');
    await keyboard.press('Enter');
    await visitor.sees('#speech', /Your turn\. 15 marbles\. Take up to 3.*last one loses/);

    for (let marbles = 15, turn = 0; marbles > 0;) {
        await visitor.until(
            async () => sum(await visitor.heaps(6)) === marbles,
            `${marbles} marbles`,
        );
        await visitor.sees('#headline', /Your turn/);
        const [leave] = winningMove([marbles], 3, true);
        const go = ['g', 'Enter', ' '][turn++ % 3];
        [marbles] = await visitor.replyTo(async () => {
            for (const key of [...'aB3'.slice(0, marbles - leave), go]) {
                await keyboard.press(key);
            }
        });
    }
    await visitor.sees('#printed', /^YOU WIN$/);
    await visitor.hasInView('#toy');
}

async function winAndLoseByTyping(visitor: Visitor) {
    const { keyboard } = visitor.page;
    const type = (heaps: number[]) => keyboard.type(`${heaps.join(' ')}\n`);
    await visitor.picks('RECOMP II');
    await visitor.reads(/Type five numbers/);
    let leave = [1, 2, 3, 9, 9];
    while (sum(leave) > 0) {
        leave = winningMove(await visitor.replyTo(() => type(leave)));
    }
    await type(leave);
    await visitor.sees('#printed', /^YOU WIN$/);

    await visitor.type('new recomp 1 2 0 0 0');
    await visitor.sees('#printed', /^ 1\t1\t\.\t\.\t\.$(?![^]*YOU WIN)/);
    await visitor.type('0 1 0 0 0');
    await visitor.sees('#printed', /^I WIN$/);
    await visitor.sees('#headline', /The machine wins/);
}

const GAMES = {
    'a Nimatron game is won by clicks, with a reload in the middle': winByClicks,
    'Dr. Nim is picked and beaten with the keyboard alone': winByKeyboard,
    'RECOMP II is beaten by typing, and then wins': winAndLoseByTyping,
};
for (const [name, game] of Object.entries(GAMES)) {
    visit(name, {}, game);
}

// Firefox is slow to start, so one visit plays them all, and in a short run only the first.
visitInFirefox('the same games are played in Firefox', async (visitor) => {
    for (const game of Object.values(GAMES).slice(0, process.env.LONG ? undefined : 1)) {
        await game(visitor);
    }
});
