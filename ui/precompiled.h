#pragma once

// Heavy headers that most Qt files use. Files still include what they need: lint builds without
// this.
#include <gmpxx.h>
#include <nlohmann/json.hpp>

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QTimer>
#include <QWidget>

#include <functional>
#include <memory>
#include <thread>
