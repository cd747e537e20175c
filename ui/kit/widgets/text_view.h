#pragma once

#include <QWidget>

#include "ui/kit/text/text_layout.h"

namespace triptych::ui {

/// The program's own Markdown, in the widget's font. Nothing is typeset until it is shown.
class TextView : public QWidget {
 public:
  explicit TextView(const QString& markdown);

  bool hasHeightForWidth() const override { return true; }
  int heightForWidth(int width) const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  const TextLayout& layoutAt(int width) const;

  Markup markup_;
  mutable std::optional<std::tuple<int, int, Style>> laidOutFor_;
  mutable TextLayout layout_;
};

}  // namespace triptych::ui
