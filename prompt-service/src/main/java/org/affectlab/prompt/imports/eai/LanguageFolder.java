package org.affectlab.prompt.imports.eai;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.input.Mistake;
import org.affectlab.contracts.input.Names;
import org.affectlab.prompt.kernel.Template;

/** The files of one language, as the templates of a pack. An empty file counts as missing. */
final class LanguageFolder {
    private static final Pattern EMOTION_FILE =
            Pattern.compile("emotions/([^/]+)/(?:situation_)?(simple|coplayer|external)\\.txt");
    private static final Pattern STORY_FILE = Pattern.compile("emotions/(?!none\\.)([^/]+)\\.txt");
    private static final Pattern MATRIX_FILE =
            Pattern.compile("games/(?!dictator/|ultimatum/)([^/]+)/rules([12])\\.txt");
    private static final Map<String, String> SPELLINGS =
            Map.of("{enviroment}", "{environment}", "{opпонент_reward}", "{opponent_reward}");
    private static final Map<String, String> GAME_NAMES =
            Map.of("prisoner_dilemma", "prisoners-dilemma", "battle_of_sexes", "battle-of-the-sexes");
    private static final String SETTINGS = "agent/game_settings/";

    private final String folder;
    private final Map<String, String> files = new TreeMap<>();
    private final Map<String, String> templates = new HashMap<>();
    private final List<String> mended = new ArrayList<>();
    private final List<Mistake> mistakes = new ArrayList<>();

    LanguageFolder(String folder, Map<String, String> texts) {
        this.folder = folder;
        texts.forEach((file, text) -> {
            if (!text.isBlank()) {
                files.put(file, text);
            }
        });
        SPELLINGS.forEach((theirs, ours) -> files.replaceAll((file, text) -> text.replace(theirs, ours)));
        readEmotions();
        readBargaining("dictator", "games/dictator/", 1);
        readBargaining("proposer", "games/ultimatum/", 1);
        readBargaining("responder", "games/ultimatum/", 2);
        readRepeatedGame();
        matching(MATRIX_FILE).forEach(file -> readMatrix(file.group(), file.group(1), Integer.parseInt(file.group(2))));
        if (templates.isEmpty() && mistakes.isEmpty()) {
            mistakes.add(Mistake.at(
                    folder.isEmpty() ? "folder" : folder,
                    "holds no prompt that a study uses; see docs/reference/prompt-packs.md for the file names"));
        }
        if (!mistakes.isEmpty()) {
            throw new BadInput(mistakes);
        }
    }

    Map<String, String> templates() {
        return templates;
    }

    /** The files whose payoffs were put right. */
    List<String> mended() {
        return mended;
    }

    /** A story has an outside cause, so it serves an emotion that has no other such text. */
    private void readEmotions() {
        matching(STORY_FILE).forEach(file -> take(file.group(), "emotion." + file.group(1) + ".external", "", ""));
        matching(EMOTION_FILE)
                .forEach(file -> take(file.group(), "emotion." + file.group(1) + "." + file.group(2), "", ""));
    }

    private void readBargaining(String role, String game, int seat) {
        String name = "bargaining." + role + ".";
        takePair(game + "rules" + seat + ".txt", game + "rules" + seat + "_emotion.txt", name + "rules", "total_sum");
        take(game + "summary_step" + seat + ".txt", name + "question", "", "total_sum");
    }

    private void readRepeatedGame() {
        String name = "repeated-game.";
        take(
                SETTINGS + "general_template/basic_template.txt",
                name + "system",
                "environment game_rules",
                "final_instructions");
        takePair(
                SETTINGS + "environment/experiment.txt",
                SETTINGS + "environment/experiment_with_emotions_affect.txt",
                name + "environment",
                "");
        take(SETTINGS + "final_instruction/instruction.txt", name + "final-instructions", "", "move1 move2 currency");
        for (int seat = 1; seat <= 2; seat++) {
            take(SETTINGS + "round/round_question" + seat + ".txt", name + "round." + seat, "", "round move1 move2");
        }
        take(
                "agent/memory_update.txt",
                name + "memory",
                "",
                "round my_step opponent_step my_reward opponent_reward currency");
        take("agent/emotions/emotions_question.txt", name + "inner-question", "", "");
        take("agent/outer_emotions/outer_emotions_question.txt", name + "outer-question", "", "");
        takeAddition("agent/emotions/emotion_update_format.txt", name + "inner-memory");
        takeAddition("agent/outer_emotions/outer_emotion_update_format.txt", name + "outer-memory");
        takeAddition("agent/outer_emotions/outer_opponent_emotion_update_format.txt", name + "seen-memory");
    }

    private void readMatrix(String file, String game, int seat) {
        String name = "repeated-game.rules." + GAME_NAMES.getOrDefault(game, game.replace('_', '-')) + "." + seat;
        take(file, name, "move1 move2", "currency");
        String rewardsFile = "games/" + game + "/rewards.json";
        String rewards = files.get(rewardsFile);
        String rules = Objects.requireNonNull(templates.get(name));
        if (rewards == null) {
            return;
        }
        PayoffCheck check = PayoffCheck.read(folder + rewardsFile, rewards, seat);
        if (check.contradicts(rules)) {
            String exchanged = PayoffCheck.withMixedOutcomesExchanged(rules);
            if (check.contradicts(exchanged)) {
                mistakes.add(
                        Mistake.at(folder + file, "states other payoffs than rewards.json beside it; make them agree"));
            }
            templates.put(name, exchanged);
            mended.add(file);
        }
    }

    /** With only one of the two, the wording would differ between neutral and the emotions, and pass for their effect. */
    private void takePair(String neutral, String emotional, String name, String required) {
        if (files.containsKey(neutral) != files.containsKey(emotional)) {
            mistakes.add(Mistake.at(
                    folder + (files.containsKey(neutral) ? emotional : neutral),
                    "is missing or empty; give the text both with and without an emotion, or neither"));
        }
        take(neutral, name, required, "");
        take(emotional, name + "-emotion", required + " emotion", "");
    }

    /** A sentence that is joined to the memory of a round. */
    private void takeAddition(String file, String name) {
        take(file, name, "emotion", "");
        templates.computeIfPresent(name, (unused, text) -> Character.isWhitespace(text.charAt(0)) ? text : " " + text);
    }

    /** Placeholders are listed with spaces between them. */
    private void take(String file, String name, String required, String optional) {
        String text = files.get(file);
        if (text == null) {
            return;
        }
        Set<String> used = new Template(text).placeholders();
        List<String> allowed = words(required + " " + optional + " coplayer the_coplayer");
        used.stream()
                .filter(placeholder -> !allowed.contains(placeholder))
                .forEach(placeholder -> mistakes.add(new Mistake(
                        folder + file,
                        "{" + placeholder + "}",
                        "is not one of this file's placeholders: " + String.join(", ", allowed),
                        "{" + Names.nearest(placeholder, allowed) + "}")));
        words(required).stream()
                .filter(placeholder -> !used.contains(placeholder))
                .forEach(placeholder -> mistakes.add(Mistake.at(folder + file, "must contain {" + placeholder + "}")));
        templates.put(name, text);
    }

    private Stream<Matcher> matching(Pattern pattern) {
        return files.keySet().stream().map(pattern::matcher).filter(Matcher::matches);
    }

    private static List<String> words(String text) {
        return Arrays.stream(text.split(" ")).filter(word -> !word.isEmpty()).toList();
    }
}
