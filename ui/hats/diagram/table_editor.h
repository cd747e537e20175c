#pragma once

#include <QWidget>

#include <array>

#include "ui/hats/hat_drawing.h"

namespace triptych::ui {

/// One player's nine guesses as buttons, under the hats of her neighbours.
class TableEditor : public QWidget {
  Q_OBJECT

 public:
  TableEditor();

  /// `lit` is the entry, from 0 to 8, that is being pointed at anywhere.
  void setTable(const hats::Table& table, std::optional<int> lit);

 signals:
  void entryClicked(int entry);
  void entryPointedAt(std::optional<int> entry);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  class Tile;

  std::array<Tile*, 9> tiles_{};
};

}  // namespace triptych::ui
