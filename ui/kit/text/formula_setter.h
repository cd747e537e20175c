#pragma once

#include "ui/kit/text/text_layout.h"
#include "ui/kit/text/typeset.h"

namespace triptych::ui {

/// Sets the formulas of one text in turn, with the facts that they quote and the macros that
/// earlier ones define.
class FormulaSetter {
 public:
  /// Sentences on whatever cannot be set are added to `errors`.
  FormulaSetter(const TextSources& sources, QStringList& errors)
      : sources_(sources), errors_(errors), macros_(sources.macros) {}

  std::shared_ptr<const Typeset> set(const QString& written, bool isDisplayed);
  /// With the TeX of each fact in place of its name.
  QString withFacts(const QString& written);
  void noteError(const QString& sentence);
  void noteUnknownFact(const QString& name);

  /// How many count towards `kMostFormulas` so far.
  int count = 0;

 private:
  const TextSources& sources_;
  QStringList& errors_;
  QString macros_;
  bool hasRunAway_ = false;
};

}  // namespace triptych::ui
