#pragma once

#include "ui/kit/page/page_controls.h"

namespace triptych::ui {

/// What stands beside a figure: its controls or its background, and its verdict. It hides itself
/// when it has none of them.
class PagePanel : public QWidget {
  Q_OBJECT

 public:
  struct Contents {
    /// The ids of the groups of controls. Nothing stands for all of them.
    std::optional<QStringList> controls;
    bool hasVerdict = true;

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

  PageSession& session_;
  PageControls* controls_;
  QWidget* controlsPane_;
  QWidget* why_;
  QWidget* verdict_;
  Contents contents_;
  bool showsWhy_ = false;
};

}  // namespace triptych::ui
