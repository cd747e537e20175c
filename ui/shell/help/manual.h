#pragma once

// The pages under docs/, which are built into the program.

#include <QString>
#include <QUrl>

#include <vector>

namespace triptych::ui {

/// A heading of the manual, with the text down to the next one.
struct ManualSection {
  /// Such as qrc:/docs/hex.md#fixed-points, with the anchor that a link in the docs would use.
  QUrl address;
  QString title;
  /// Whether it heads a whole page.
  bool isChapter = false;
  QString text = {};
};

/// In reading order.
std::vector<ManualSection> manualSections();

/// "Which N win?" as "which-n-win".
QString anchorOf(const QString& heading);

}  // namespace triptych::ui
