/* SDL's Emscripten driver copies the whole window twice, whatever has changed. This hands the
   rectangles given to pygame.display.update to the canvas straight from the heap. */

#include <emscripten/em_asm.h>

static void present_rect(const SDL_Surface *surface, const SDL_Rect *rect)
{
    Uint32 *top = (Uint32 *)surface->pixels + rect->y * surface->w;
    /* SDL ignores a window pixel's fourth byte; the canvas reads it as alpha. */
    for (int row = 0; row < rect->h; row++) {
        Uint32 *pixel = top + row * surface->w + rect->x;
        for (const Uint32 *end = pixel + rect->w; pixel < end; pixel++) {
            *pixel |= 0xff000000;
        }
    }
    EM_ASM({
        var rows = new ImageData(new Uint8ClampedArray(HEAPU8.buffer, $0 >>> 0, 4 * $1 * $5), $1, $5);
        Module['canvas'].getContext('2d').putImageData(rows, 0, $3, $2, 0, $4, $5);
    }, top, surface->w, rect->x, rect->y, rect->w, rect->h);
}

static void present(const SDL_Surface *surface, const SDL_Rect *rects, int count)
{
    const SDL_Rect window = { 0, 0, surface->w, surface->h };
    for (int i = 0; i < count; i++) {
        SDL_Rect inside;
        if (SDL_IntersectRect(&rects[i], &window, &inside)) {
            present_rect(surface, &inside);
        }
    }
}
