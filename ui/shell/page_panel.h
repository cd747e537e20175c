#pragma once

#include <QLabel>

#include "ui/kit/page/page_controls.h"

namespace triptych::ui {

/// What stands beside a figure: its background, its verdict, its controls and the meanings of its
/// words. It hides itself when it has none of them.
class PagePanel : public QWidget {
  Q_OBJECT

 public:
  struct Contents {
    /// The ids of the groups of controls. Nothing stands for all of them.
    std::optional<QStringList> controls;
    bool hasVerdict = true;
    bool explainsWords = false;

    bool operator==(const Contents&) const = default;
  };

  explicit PagePanel(PageSession& session);

  PageControls& controls() const { return *controls_; }
  void setContents(const Contents& contents);
  bool showsWhy() const { return showsWhy_; }
  /// It stays shut while the answer is hidden, since it gives that away.
  void setShowsWhy(bool shown);

 signals:
  void whyToggled();

 private:
  void arrange();
  void explainWords();

  PageSession& session_;
  PageControls* controls_;
  QLabel* words_;
  QWidget* column_;
  QWidget* controlsPane_ = nullptr;
  QWidget* why_;
  QWidget* verdict_;
  Contents contents_;
  bool showsWhy_ = false;
};

}  // namespace triptych::ui
