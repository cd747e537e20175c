#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "ui/kit/page/page_session.h"

namespace triptych::ui {

/// A session's verdict, large, with how it is known and its first number. The other numbers fold
/// out.
class VerdictCard : public QFrame {
  Q_OBJECT

 public:
  explicit VerdictCard(PageSession& session);

 private:
  struct Line {
    QLabel* label;
    QLabel* value;
    QLabel* detail;
  };

  void present(const Verdict& verdict);
  void addRow();

  QLabel* headline_;
  QVBoxLayout* facts_;
  std::vector<Line> rows_;
  QLabel* basis_;
  QPushButton* details_;
};

}  // namespace triptych::ui
