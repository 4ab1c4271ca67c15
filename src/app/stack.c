// The stack of screens.
#include "app/app.h"

static bool stands_on(const Screen *top, const Screen *screen) {
    while (top && top != screen) {
        top = top->below;
    }
    return top == screen;
}

void app_change_screen(App *app) {
    while (!stands_on(app->next_screen, app->screen)) {
        Screen *closing = app->screen;
        app->screen = closing->below;
        closing->close(closing);
    }
    if (app->screen && app->screen == app->next_screen && app->screen->reveal) {
        app->screen->reveal(app->screen);
    }
    app->screen = app->next_screen;
    app->next_screen = NULL;
    app->key_spot_count = 0;
}

static void stand(App *app, Screen *screen, Screen *below) {
    if (screen) {
        screen->below = below;
        app->next_screen = screen;
    }
}

void app_show(App *app, Screen *screen) {
    stand(app, screen, app->screen ? app->screen->below : NULL);
}

void app_push(App *app, Screen *screen) {
    stand(app, screen, app->screen);
}

void app_start_over(App *app, Screen *screen) {
    Screen *kept = app->screen;
    while (kept && !kept->may_close) {
        kept = kept->below;
    }
    stand(app, screen, kept);
}

void app_back(App *app) {
    app->next_screen = app->screen->below;
    app->quitting |= !app->next_screen;
}

void app_free_screen(Screen *screen) {
    free(screen);
}

void app_quit(App *app) {
    Screen *screen = app->screen;
    while (screen && (!screen->may_close || screen->may_close(screen))) {
        screen = screen->below;
    }
    app->quitting = !screen;
    app->next_screen = screen == app->screen ? NULL : screen;
}
