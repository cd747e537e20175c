#include "ui/shell/help/glossary.h"

#include <map>

#include "ui/kit/files.h"

namespace triptych::ui {

namespace {

/// By exhibit.
std::map<std::string, std::vector<Term>> readGlossary() {
  std::map<std::string, std::vector<Term>> glossary;
  std::string exhibit;
  for (const QString& line : QString::fromStdString(readText(":/docs/glossary.md")).split('\n')) {
    // "Three players" is the exhibit three-player.
    if (line.startsWith("## "))
      exhibit = line.mid(3).toLower().replace(" players", "-player").toStdString();
    const QStringList cells = line.split('|', Qt::SkipEmptyParts);
    if (cells.size() != 2 || cells[0] == " Term " || cells[0] == " --- ") continue;
    const QStringList forms = cells[0].trimmed().split(", ");
    glossary[exhibit].push_back(
        {forms.front(), cells[1].trimmed(),
         QRegularExpression("\\b(" + forms.join('|') + ")(?:e?s)?\\b",
                            QRegularExpression::CaseInsensitiveOption |
                                QRegularExpression::UseUnicodePropertiesOption)});
  }
  return glossary;
}

}  // namespace

std::vector<const Term*> termsIn(const QString& text, const std::string& exhibit) {
  static const auto kGlossary = readGlossary();
  if (!kGlossary.contains(exhibit)) return {};
  std::map<qsizetype, const Term*> byPlace;
  for (const Term& term : kGlossary.at(exhibit))
    if (const auto match = term.pattern.match(text); match.hasMatch())
      byPlace.emplace(match.capturedStart(), &term);
  std::vector<const Term*> terms;
  terms.reserve(byPlace.size());
  for (const auto& entry : byPlace) terms.push_back(entry.second);
  return terms;
}

QString explanationOf(const std::vector<const Term*>& terms) {
  QString html;
  for (const Term* term : terms)
    html += "<p style='margin:0 0 4px 0'><b>" + term->name.toHtmlEscaped() + ".</b> " +
            term->meaning.toHtmlEscaped() + ".</p>";
  return html;
}

}  // namespace triptych::ui
