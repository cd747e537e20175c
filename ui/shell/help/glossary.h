#pragma once

#include <QRegularExpression>

#include <vector>

namespace triptych::ui {

struct Term {
  QString name;
  QString meaning;
  /// Any of its forms, also in the plural.
  QRegularExpression pattern;
};

/// The terms of docs/glossary.md that a text uses, in the order in which it first does. `exhibit`
/// is the id of one, such as "hex".
std::vector<const Term*> termsIn(const QString& text, const std::string& exhibit);

/// Rich text, with a paragraph for each.
QString explanationOf(const std::vector<const Term*>& terms);

}  // namespace triptych::ui
