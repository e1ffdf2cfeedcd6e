package centerpiece.trust;

import static centerpiece.trust.RandomMessages.pick;

import centerpiece.fifth.Action;
import centerpiece.fifth.Spell;
import centerpiece.game.Command;
import centerpiece.game.Copies;
import centerpiece.reference.Bestiary;
import centerpiece.reference.Reference;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.action.Result;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.monster.MonsterRules;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.sheet.SheetCommand;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.testing.TestScreen;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Makes up the steps of a fight with real spells and creatures, which random messages seldom get far enough to try. */
final class RandomFighter {
    private static final List<String> CREATURES = List.of(
            "ghast",
            "troll",
            "mage",
            "bandit-captain",
            "hobgoblin-captain",
            "crocodile",
            "ice-mephit",
            "wight",
            "behir",
            "adult-silver-dragon",
            "zombie");
    private static final List<Spell> LASTING = Reference.spells().values().stream()
            .filter(spell -> !spell.effects().isEmpty() && !"What it does.".equals(spell.leftToDm()))
            .toList();

    record Step(TestScreen sender, Command command) {}

    private final RandomGenerator chance;
    private final Party party;

    RandomFighter(RandomGenerator chance, Party party) {
        this.chance = chance;
        this.party = party;
    }

    /** It looks only at tokens that are not hidden. */
    Step next() {
        Campaign campaign = party.table.world().state(Tabletop.class).campaign();
        TestScreen phone = pick(chance, party.phones);
        String hero = party.heroes.get(party.phones.indexOf(phone));
        Scene scene = campaign.scene(campaign.sceneOf(hero));
        List<String> tokens = scene.tokens()
                .values()
                .filter(token -> !token.hidden())
                .map(Token::id)
                .sorted()
                .toList();
        List<String> order = scene.get(Combat.KIND).combatants().ids().sorted().toList();
        String anyone = pick(chance, order.size() > 3 ? order : tokens);
        List<Result> results = campaign.all(Result.KIND)
                .values()
                .sorted(Comparator.comparingLong(Result::order))
                .toList();
        if (!results.isEmpty() && chance.nextInt(4) > 0) {
            return settling(scene.id(), results.get(chance.nextBoolean() ? 0 : results.size() - 1), tokens);
        }
        Point near = Party.place(chance.nextInt(3, 8) + 0.5, chance.nextInt(12, 16) + 0.5);
        return switch (order.size() < 6 ? chance.nextInt(3) : chance.nextInt(2, 24)) {
            case 0 -> {
                var monster = Bestiary.monster(pick(chance, CREATURES));
                yield byDm(new TokenCommand.AddTokens(
                        scene.id(),
                        monster.look(),
                        MonsterRules.statsOf(monster.block()),
                        near,
                        1,
                        false,
                        monster.block(),
                        null,
                        null));
            }
            case 1, 2 ->
                byDm(new CombatCommand.RollInitiative(
                        scene.id(),
                        tokens.stream()
                                .filter(id ->
                                        id.equals(hero) || scene.token(id).at().distanceTo(near) < 400)
                                .toList(),
                        null,
                        null));
            case 3, 4, 5 -> new Step(phone, new SheetCommand.LearnSpell(hero, pick(chance, LASTING)));
            case 6, 7, 8, 9 -> new Step(chance.nextBoolean() ? phone : party.dm, use(campaign, scene, hero, anyone));
            case 10, 11, 12, 13 -> byDm(use(campaign, scene, anyone, pick(chance, order)));
            case 14, 15, 16, 17 ->
                byDm(new CombatCommand.NextTurn(
                        scene.id(), scene.get(Combat.KIND).turn()));
            case 18, 19, 20 ->
                byDm(new MoveCommand.MoveTokens(scene.id(), List.of(new MoveCommand.Move(anyone, List.of(near)))));
            case 21 -> byDm(new ActionCommand.ChangeHp(scene.id(), List.of(anyone), chance.nextInt(-20, 60)));
            case 22 ->
                byDm(new ActionCommand.TryEscape(
                        scene.id(),
                        InForce.all(campaign).stream()
                                .filter(one -> one.active().escapeDc() != null)
                                .map(InForce.Borne::bearer)
                                .filter(tokens::contains)
                                .findFirst()
                                .orElse(anyone)));
            default ->
                byDm(pick(
                        chance,
                        List.of(
                                new TokenCommand.RemoveTokens(
                                        scene.id(), campaign.heroes().has(anyone) ? List.of() : List.of(anyone)),
                                new CombatCommand.PreviousTurn(
                                        scene.id(), scene.get(Combat.KIND).turn()),
                                new HistoryCommand.Undo(),
                                new ActionCommand.Rest(true))));
        };
    }

    /** Its newest spell as often as anything else. */
    private Command use(Campaign campaign, Scene scene, String user, String target) {
        List<Action> actions = scene.tokens().has(user)
                ? Copies.minus(
                        Sheets.profile(campaign, scene.token(user)).actions(),
                        action -> action.effects().isEmpty())
                : List.of();
        String called = actions.isEmpty()
                ? "Nothing"
                : (chance.nextBoolean() ? actions.getLast() : pick(chance, actions)).name();
        return new ActionCommand.UseAction(
                scene.id(),
                user,
                called,
                null,
                List.of(target),
                null,
                campaign.heroes().has(user) ? 0 : null,
                null,
                null,
                null);
    }

    private Step settling(String scene, Result result, List<String> tokens) {
        Optional<Result.Offer> offer = Stream.ofNullable(result.offers())
                .flatMap(List::stream)
                .filter(one -> one.taken() == null && tokens.contains(one.token()))
                .findFirst();
        Optional<Result.Target> waiting =
                result.targets().stream().filter(Result.Target::waiting).findFirst();
        if (chance.nextInt(12) == 0) {
            return byDm(new ActionCommand.DismissResult(scene, result.id()));
        }
        return byDm(
                offer.isPresent()
                        ? new ActionCommand.AnswerOffer(
                                result.id(),
                                offer.get().token(),
                                offer.get().called(),
                                chance.nextBoolean(),
                                null,
                                null)
                        : waiting.isPresent()
                                ? new ActionCommand.AnswerRoll(
                                        scene, result.id(), waiting.get().token(), null, null)
                                : new ActionCommand.ApplyResult(scene, result.id(), null));
    }

    private Step byDm(Command command) {
        return new Step(party.dm, command);
    }
}
