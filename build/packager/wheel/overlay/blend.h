/* pygame-ce blends one pixel at a time in browser builds. This is its ALPHA_BLEND, to the same bit,
   on four pixels at once. It passes over clear pixels, which are most of a sprite's corners. */

#include <wasm_simd128.h>

static inline v128_t over_255(v128_t product)
{
    v128_t carried = wasm_i16x8_add(wasm_u16x8_shr(product, 8), wasm_i16x8_splat(1));
    return wasm_u16x8_shr(wasm_i16x8_add(product, carried), 8);
}

/* Two channels of each pixel, one in each 16-bit lane. The sum fits a lane, even where a part of it wraps. */
static inline v128_t mix(v128_t source, v128_t target, v128_t alpha)
{
    v128_t step = wasm_i16x8_mul(wasm_i16x8_sub(source, target), alpha);
    return wasm_u16x8_shr(wasm_i16x8_add(wasm_i16x8_add(wasm_i16x8_shl(target, 8), source), step), 8);
}

/* By shifts, since a browser makes a constant of 128 bits anew each time round a loop. */
static inline v128_t low_bytes(v128_t lanes)
{
    return wasm_u16x8_shr(wasm_i16x8_shl(lanes, 8), 8);
}

static inline __attribute__((always_inline)) v128_t
blend_four(v128_t source, v128_t target, int swap_red_and_blue, int fade, int target_has_alpha)
{
    const v128_t colour = wasm_i32x4_splat(0xffffff);
    v128_t alpha = wasm_u32x4_shr(source, 24);
    if (fade != 255) {
        alpha = over_255(wasm_i16x8_mul(alpha, wasm_i32x4_splat(fade)));
    }
    if (swap_red_and_blue) {
        source = wasm_i8x16_shuffle(source, source, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
    }
    v128_t pair = wasm_v128_or(alpha, wasm_i32x4_shl(alpha, 16));
    v128_t even = mix(low_bytes(source), low_bytes(target), pair);
    v128_t odd = mix(wasm_u16x8_shr(source, 8), wasm_u16x8_shr(target, 8), pair);
    v128_t mixed = wasm_v128_or(even, wasm_i16x8_shl(odd, 8));
    if (!target_has_alpha) {
        return wasm_v128_or(mixed, wasm_v128_not(colour));
    }
    v128_t under = wasm_u32x4_shr(target, 24);
    v128_t cover = wasm_i32x4_sub(wasm_i32x4_add(alpha, under), over_255(wasm_i16x8_mul(alpha, under)));
    mixed = wasm_v128_bitselect(source, mixed, wasm_i32x4_eq(under, wasm_i32x4_splat(0)));
    return wasm_v128_bitselect(mixed, wasm_i32x4_shl(cover, 24), colour);
}

static inline __attribute__((always_inline)) void
blend_rows(const SDL_BlitInfo *info, int swap, int fade, int has_alpha)
{
    const int whole = info->width / 4 * 16, end = info->width * 4;
    const int from_pitch = end + info->s_skip, to_pitch = end + info->d_skip;
    const Uint8 *from = info->s_pixels;
    Uint8 *to = info->d_pixels;
    for (int rows = info->height; rows > 0; rows--, from += from_pitch, to += to_pitch) {
        for (int at = 0; at < whole; at += 16) {
            v128_t source = wasm_v128_load(from + at);
            if (has_alpha || wasm_v128_any_true(wasm_u32x4_shr(source, 24))) {
                wasm_v128_store(to + at, blend_four(source, wasm_v128_load(to + at), swap, fade, has_alpha));
            }
        }
        for (int at = whole; at < end; at += 4) {
            v128_t source = wasm_v128_load32_zero(from + at), target = wasm_v128_load32_zero(to + at);
            wasm_v128_store32_lane(to + at, blend_four(source, target, swap, fade, has_alpha), 0);
        }
    }
}

/* The usual case. A browser optimises a small function of its own soon, and pygame-ce's large one late. */
static __attribute__((noinline)) void blend_onto_screen(const SDL_BlitInfo *info)
{
    blend_rows(info, 0, 255, 0);
}

/* Returns 0, having done nothing, for any pixel layout but the usual two. */
static int blend_quickly(const SDL_BlitInfo *info)
{
    const Uint32 outer = 0xff00ff;
    if (info->s_pxskip != 4 || info->d_pxskip != 4 || info->src->Amask != 0xff000000 ||
        (info->src->Rmask | info->src->Bmask) != outer || (info->dst->Rmask | info->dst->Bmask) != outer ||
        info->dst->Gmask != 0xff00) {
        return 0;
    }
    const int swap = info->src->Rmask != info->dst->Rmask, fade = info->src_blanket_alpha;
    const int has_alpha = info->dst->Amask && info->dst_blend != SDL_BLENDMODE_NONE;
    if (!swap && fade == 255 && !has_alpha) {
        blend_onto_screen(info);
    } else {
        blend_rows(info, swap, fade, has_alpha);
    }
    return 1;
}
