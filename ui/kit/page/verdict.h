#pragma once

#include <QString>

#include <vector>

namespace triptych::ui {

/// Without a value it is a heading for those after it.
struct Fact {
  QString label;
  QString value;
  /// Whether it is hidden with the answer.
  bool isAnswer = true;
  /// Small print, such as all the digits of a long number.
  QString detail = {};
};

enum class Tone { Neutral, Good, Bad };

/// A page's result with its evidence. All of it is plain text.
struct Verdict {
  QString headline;
  Tone tone = Tone::Neutral;
  /// Stands in for the headline while answers are hidden.
  QString question;
  std::vector<Fact> facts;
  /// How it is known: exact, enumerated, sampled or quoted.
  QString basis;
};

/// What may be shown of a verdict while answers are hidden.
inline Verdict concealed(Verdict verdict) {
  for (Fact& fact : verdict.facts)
    if (fact.isAnswer) fact = {fact.label, "?"};
  return {verdict.question, Tone::Neutral, verdict.question, std::move(verdict.facts), {}};
}

}  // namespace triptych::ui
