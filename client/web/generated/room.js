// @ts-nocheck
export const MODULE_FILE = "room.wasm";
export const MODULE_BYTES = 834024;


/**
 * One of the page's canvases.
 */
export class Canvas {
__destroy_into_raw() {
                const ptr = this.__wbg_ptr;
this.__wbg_ptr = 0;
CanvasFinalization.unregister(this);
return ptr;
            }
            free() {
                const ptr = this.__destroy_into_raw();
                wasm.__wbg_canvas_free(ptr, 0);
            }
            constructor() {
const ret = wasm.canvas_new();
this.__wbg_ptr = ret;
CanvasFinalization.register(this, this.__wbg_ptr, this);
return this;
}
/**
 * In CSS pixels.
 * @param {number} width
 * @param {number} height
 * @param {number} pixels_per_point
 * @param {boolean} reduced_motion
 */
resize(width, height, pixels_per_point, reduced_motion) {
wasm.canvas_resize(this.__wbg_ptr, width, height, pixels_per_point, reduced_motion);
}
}
if (Symbol.dispose) Canvas.prototype[Symbol.dispose] = Canvas.prototype.free;

export class Room {
__destroy_into_raw() {
                const ptr = this.__wbg_ptr;
this.__wbg_ptr = 0;
RoomFinalization.unregister(this);
return ptr;
            }
            free() {
                const ptr = this.__destroy_into_raw();
                wasm.__wbg_room_free(ptr, 0);
            }
            /**
 * @param {string} intent
 */
act(intent) {
const ptr0 = passStringToWasm0(intent, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len0 = WASM_VECTOR_LEN;
const ret = wasm.room_act(this.__wbg_ptr, ptr0, len0);
if (ret[1]) {
throw takeFromExternrefTable0(ret[0]);
}
}
/**
 * The page is back in view or on the network, and its socket and its clock may have stopped meanwhile.
 */
checkConnection() {
wasm.room_checkConnection(this.__wbg_ptr);
}
/**
 * The race as it is `seconds` after the last frame.
 * @param {Canvas} canvas
 * @param {number} seconds
 * @returns {Float32Array | undefined}
 */
frame(canvas, seconds) {
_assertClass(canvas, Canvas);
const ret = wasm.room_frame(this.__wbg_ptr, canvas.__wbg_ptr, seconds);
let v1;
if (ret[0] !== 0) {
v1 = getArrayF32FromWasm0(ret[0], ret[1]).slice();
wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
}
return v1;
}
/**
 * @param {number} id
 * @param {Canvas} canvas
 * @returns {Float32Array | undefined}
 */
galleryPicture(id, canvas) {
_assertClass(canvas, Canvas);
const ret = wasm.room_galleryPicture(this.__wbg_ptr, id, canvas.__wbg_ptr);
let v1;
if (ret[0] !== 0) {
v1 = getArrayF32FromWasm0(ret[0], ret[1]).slice();
wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
}
return v1;
}
/**
 * @param {Uint8Array | number[]} frame
 */
handleBinary(frame) {
const ptr0 = passArray8ToWasm0(frame, wasm.__wbindgen_malloc);
const len0 = WASM_VECTOR_LEN;
wasm.room_handleBinary(this.__wbg_ptr, ptr0, len0);
}
/**
 * @param {number} code
 */
handleClose(code) {
wasm.room_handleClose(this.__wbg_ptr, code);
}
/**
 * @param {string} text
 */
handleMessage(text) {
const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len0 = WASM_VECTOR_LEN;
wasm.room_handleMessage(this.__wbg_ptr, ptr0, len0);
}
handleOpen() {
wasm.room_handleOpen(this.__wbg_ptr);
}
handleTimeout() {
wasm.room_handleTimeout(this.__wbg_ptr);
}
leave() {
wasm.room_leave(this.__wbg_ptr);
}
/**
 * Of the last results' maze.
 * @returns {string | undefined}
 */
mazeCode() {
const ret = wasm.room_mazeCode(this.__wbg_ptr);
let v1;
if (ret[0] !== 0) {
v1 = getStringFromWasm0(ret[0], ret[1]);
wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
}
return v1;
}
/**
 * @returns {string}
 */
members() {
let deferred1_0;
let deferred1_1;
try {
const ret = wasm.room_members(this.__wbg_ptr);
deferred1_0 = ret[0];
deferred1_1 = ret[1];
return getStringFromWasm0(ret[0], ret[1]);
} finally {
wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
}
}
/**
 * @param {string} request
 */
constructor(request) {
const ptr0 = passStringToWasm0(request, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len0 = WASM_VECTOR_LEN;
const ret = wasm.room_new(ptr0, len0);
if (ret[2]) {
throw takeFromExternrefTable0(ret[1]);
}
this.__wbg_ptr = ret[0];
RoomFinalization.register(this, this.__wbg_ptr, this);
return this;
}
/**
 * @returns {string}
 */
outputs() {
let deferred1_0;
let deferred1_1;
try {
const ret = wasm.room_outputs(this.__wbg_ptr);
deferred1_0 = ret[0];
deferred1_1 = ret[1];
return getStringFromWasm0(ret[0], ret[1]);
} finally {
wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
}
}
/**
 * `direction` is a JSON string, as in the next two.
 * @param {string} direction
 */
press(direction) {
const ptr0 = passStringToWasm0(direction, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len0 = WASM_VECTOR_LEN;
const ret = wasm.room_press(this.__wbg_ptr, ptr0, len0);
if (ret[1]) {
throw takeFromExternrefTable0(ret[0]);
}
}
/**
 * @param {string} direction
 */
release(direction) {
const ptr0 = passStringToWasm0(direction, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len0 = WASM_VECTOR_LEN;
const ret = wasm.room_release(this.__wbg_ptr, ptr0, len0);
if (ret[1]) {
throw takeFromExternrefTable0(ret[0]);
}
}
/**
 * @param {Canvas} canvas
 * @returns {Float32Array}
 */
routes(canvas) {
_assertClass(canvas, Canvas);
const ret = wasm.room_routes(this.__wbg_ptr, canvas.__wbg_ptr);
var v1 = getArrayF32FromWasm0(ret[0], ret[1]).slice();
wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
return v1;
}
/**
 * @param {boolean} glides
 * @param {boolean} by_touch
 */
setControls(glides, by_touch) {
wasm.room_setControls(this.__wbg_ptr, glides, by_touch);
}
/**
 * @param {string} replay
 */
setReplay(replay) {
const ptr0 = passStringToWasm0(replay, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len0 = WASM_VECTOR_LEN;
const ret = wasm.room_setReplay(this.__wbg_ptr, ptr0, len0);
if (ret[1]) {
throw takeFromExternrefTable0(ret[0]);
}
}
/**
 * What the page has stored, if anything.
 * @param {string} stored
 */
setSkill(stored) {
const ptr0 = passStringToWasm0(stored, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len0 = WASM_VECTOR_LEN;
wasm.room_setSkill(this.__wbg_ptr, ptr0, len0);
}
/**
 * @returns {string | undefined}
 */
sheet() {
const ret = wasm.room_sheet(this.__wbg_ptr);
let v1;
if (ret[0] !== 0) {
v1 = getStringFromWasm0(ret[0], ret[1]);
wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
}
return v1;
}
/**
 * @param {string} direction
 */
swipe(direction) {
const ptr0 = passStringToWasm0(direction, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len0 = WASM_VECTOR_LEN;
const ret = wasm.room_swipe(this.__wbg_ptr, ptr0, len0);
if (ret[1]) {
throw takeFromExternrefTable0(ret[0]);
}
}
/**
 * What the boards know the player by.
 * @returns {string}
 */
tag() {
let deferred1_0;
let deferred1_1;
try {
const ret = wasm.room_tag(this.__wbg_ptr);
deferred1_0 = ret[0];
deferred1_1 = ret[1];
return getStringFromWasm0(ret[0], ret[1]);
} finally {
wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
}
}
/**
 * A tap on the maze, while walls are placed.
 * @param {number} x
 * @param {number} y
 */
tap(x, y) {
wasm.room_tap(this.__wbg_ptr, x, y);
}
/**
 * @returns {number | undefined}
 */
timeoutMs() {
const ret = wasm.room_timeoutMs(this.__wbg_ptr);
return ret[0] === 0 ? undefined : ret[1];
}
/**
 * Catches the model up with the session. Returns the name of its screen.
 * @returns {string}
 */
update() {
let deferred1_0;
let deferred1_1;
try {
const ret = wasm.room_update(this.__wbg_ptr);
deferred1_0 = ret[0];
deferred1_1 = ret[1];
return getStringFromWasm0(ret[0], ret[1]);
} finally {
wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
}
}
/**
 * @param {number} unix_ms
 * @param {number} standings
 * @returns {string}
 */
view(unix_ms, standings) {
let deferred1_0;
let deferred1_1;
try {
const ret = wasm.room_view(this.__wbg_ptr, unix_ms, standings);
deferred1_0 = ret[0];
deferred1_1 = ret[1];
return getStringFromWasm0(ret[0], ret[1]);
} finally {
wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
}
}
}
if (Symbol.dispose) Room.prototype[Symbol.dispose] = Room.prototype.free;

/**
 * Of radius 1, around the origin.
 * @param {number} badge
 * @returns {Float32Array}
 */
export function badgePicture(badge) {
const ret = wasm.badgePicture(badge);
var v1 = getArrayF32FromWasm0(ret[0], ret[1]).slice();
wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
return v1;
}

/**
 * What to tell the player of a refused request with this body.
 * @param {string} body
 * @returns {string | undefined}
 */
export function describeRefusal(body) {
const ptr0 = passStringToWasm0(body, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len0 = WASM_VECTOR_LEN;
const ret = wasm.describeRefusal(ptr0, len0);
let v2;
if (ret[0] !== 0) {
v2 = getStringFromWasm0(ret[0], ret[1]);
wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
}
return v2;
}

/**
 * Whether two names differ only as one person might type theirs on two days.
 * @param {string} one
 * @param {string} other
 * @returns {boolean}
 */
export function isSameName(one, other) {
let ptr0, len0, ptr1, len1;
try {
ptr0 = passStringToWasm0(one, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
len0 = WASM_VECTOR_LEN;
ptr1 = passStringToWasm0(other, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
len1 = WASM_VECTOR_LEN;
} catch (e) {
if (ptr1) { wasm.__wbindgen_free(ptr1, len1 * 1, 1); }
if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 1, 1); }
throw e;
}
const ret = wasm.isSameName(ptr0, len0, ptr1, len1);
return ret !== 0;
}

/**
 * `stored` if it is a key, or else one made from 16 random bytes. Both are JSON.
 * @param {string} stored
 * @param {Uint8Array | number[]} random
 * @returns {string | undefined}
 */
export function keyOrNew(stored, random) {
let ptr0, len0, ptr1, len1;
try {
ptr0 = passStringToWasm0(stored, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
len0 = WASM_VECTOR_LEN;
ptr1 = passArray8ToWasm0(random, wasm.__wbindgen_malloc);
len1 = WASM_VECTOR_LEN;
} catch (e) {
if (ptr1) { wasm.__wbindgen_free(ptr1, len1 * 1, 1); }
if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 1, 1); }
throw e;
}
const ret = wasm.keyOrNew(ptr0, len0, ptr1, len1);
let v3;
if (ret[0] !== 0) {
v3 = getStringFromWasm0(ret[0], ret[1]);
wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
}
return v3;
}

/**
 * Each language's tag and its own name for itself.
 * @returns {string}
 */
export function languages() {
let deferred1_0;
let deferred1_1;
try {
const ret = wasm.languages();
deferred1_0 = ret[0];
deferred1_1 = ret[1];
return getStringFromWasm0(ret[0], ret[1]);
} finally {
wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
}
}

/**
 * Why `typed` cannot be a name, if it cannot.
 * @param {string} typed
 * @returns {string | undefined}
 */
export function nameProblem(typed) {
const ptr0 = passStringToWasm0(typed, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len0 = WASM_VECTOR_LEN;
const ret = wasm.nameProblem(ptr0, len0);
let v2;
if (ret[0] !== 0) {
v2 = getStringFromWasm0(ret[0], ret[1]);
wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
}
return v2;
}

/**
 * JSON, and `null` for a link that no other device could open.
 * @param {string} link
 * @returns {string}
 */
export function qrCode(link) {
let deferred2_0;
let deferred2_1;
try {
const ptr0 = passStringToWasm0(link, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len0 = WASM_VECTOR_LEN;
const ret = wasm.qrCode(ptr0, len0);
deferred2_0 = ret[0];
deferred2_1 = ret[1];
return getStringFromWasm0(ret[0], ret[1]);
} finally {
wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
}
}

/**
 * `messages` are those that the server has for this tag.
 * @param {string} tag
 * @param {string} messages
 */
export function setLanguage(tag, messages) {
let ptr0, len0, ptr1, len1;
try {
ptr0 = passStringToWasm0(tag, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
len0 = WASM_VECTOR_LEN;
ptr1 = passStringToWasm0(messages, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
len1 = WASM_VECTOR_LEN;
} catch (e) {
if (ptr1) { wasm.__wbindgen_free(ptr1, len1 * 1, 1); }
if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 1, 1); }
throw e;
}
wasm.setLanguage(ptr0, len0, ptr1, len1);
}

/**
 * The message with this id, and up to two variables, each a string or a number.
 * @param {string} id
 * @param {string | null} [first]
 * @param {string | number | null} [its_value]
 * @param {string | null} [second]
 * @param {string | number | null} [and_its]
 * @returns {string}
 */
export function t(id, first, its_value, second, and_its) {
let deferred4_0;
let deferred4_1;
try {
let ptr0, len0, ptr1, len1, ptr2, len2;
try {
ptr0 = passStringToWasm0(id, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
len0 = WASM_VECTOR_LEN;
ptr1 = isLikeNone(first) ? 0 : passStringToWasm0(first, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
len1 = WASM_VECTOR_LEN;
ptr2 = isLikeNone(second) ? 0 : passStringToWasm0(second, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
len2 = WASM_VECTOR_LEN;
} catch (e) {
if (ptr2) { wasm.__wbindgen_free(ptr2, len2 * 1, 1); }
if (ptr1) { wasm.__wbindgen_free(ptr1, len1 * 1, 1); }
if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 1, 1); }
throw e;
}
const ret = wasm.t(ptr0, len0, ptr1, len1, isLikeNone(its_value) ? 0 : addToExternrefTable0(its_value), ptr2, len2, isLikeNone(and_its) ? 0 : addToExternrefTable0(and_its));
deferred4_0 = ret[0];
deferred4_1 = ret[1];
return getStringFromWasm0(ret[0], ret[1]);
} finally {
wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
}
}
function __wbg_get_imports() {
            const import0 = {
            __proto__: null,
        __wbg___wbindgen_is_undefined_d7900680c4b516fa: function(arg0) {
const ret = arg0 === undefined;
return ret;
},
__wbg___wbindgen_number_get_b43464d9a51bf96f: function(arg0, arg1) {
const obj = arg1;
const ret = typeof(obj) === 'number' ? obj : undefined;
getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
},
__wbg___wbindgen_string_get_79aced79d7fa0b56: function(arg0, arg1) {
const obj = arg1;
const ret = typeof(obj) === 'string' ? obj : undefined;
var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
var len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
__wbg___wbindgen_throw_a69a1cfc42edeaa0: function(arg0, arg1) {
throw new Error(getStringFromWasm0(arg0, arg1));
},
__wbg_new_57d16e37d8b40558: function(arg0, arg1, arg2, arg3) {
const ret = new RegExp(getStringFromWasm0(arg0, arg1), getStringFromWasm0(arg2, arg3));
return ret;
},
__wbg_normalize_4f176c1a6abd5ef6: function(arg0, arg1, arg2) {
const ret = arg0.normalize(getStringFromWasm0(arg1, arg2));
return ret;
},
__wbg_now_e7c6795a7f81e10f: function(arg0) {
const ret = arg0.now();
return ret;
},
__wbg_performance_7e4e4494fdc9d07a: function(arg0) {
const ret = arg0.performance;
return ret;
},
__wbg_static_accessor_GLOBAL_5b59c807dad946c8: function() {
const ret = typeof global === 'undefined' ? undefined : global;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_static_accessor_GLOBAL_THIS_50347cf7bb427660: function() {
const ret = typeof globalThis === 'undefined' ? undefined : globalThis;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_static_accessor_SELF_88fdba72e177fcf4: function() {
const ret = typeof self === 'undefined' ? undefined : self;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_static_accessor_WINDOW_7cd050778d82f47e: function() {
const ret = typeof window === 'undefined' ? undefined : window;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_test_3364a6f591d4c784: function(arg0, arg1, arg2) {
const ret = arg0.test(getStringFromWasm0(arg1, arg2));
return ret;
},
__wbindgen_generic_0000000000000001: function(arg0, arg1) {
// Cast intrinsic for `Ref(String) -> Externref`.
const ret = getStringFromWasm0(arg0, arg1);
return ret;
},
__wbindgen_init_externref_table: function() {
const table = wasm.__wbindgen_externrefs;
table.set(0, undefined);
table.set(1024, undefined);
table.set(1025, null);
table.set(1026, true);
table.set(1027, false);
},
};
        return {
            __proto__: null,
            "./room_bg.js": import0,
        };
}

const CanvasFinalization = (typeof FinalizationRegistry === 'undefined')
? { register: () => {}, unregister: () => {} }
: new FinalizationRegistry(ptr => wasm.__wbg_canvas_free(ptr, 1));
const RoomFinalization = (typeof FinalizationRegistry === 'undefined')
? { register: () => {}, unregister: () => {} }
: new FinalizationRegistry(ptr => wasm.__wbg_room_free(ptr, 1));

function addToExternrefTable0(obj) {
                    const idx = wasm.__externref_table_alloc();
                    wasm.__wbindgen_externrefs.set(idx, obj);
                    return idx;
                }

function _assertClass(instance, klass) {
                if (!(instance instanceof klass)) {
                    throw new Error(`expected instance of ${klass.name}`);
                }
            }

function getArrayF32FromWasm0(ptr, len) {
                    ptr = ptr >>> 0;
                    return getFloat32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
                }

let cachedDataViewMemory0 = null;
                function getDataViewMemory0() {
                    if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || (cachedDataViewMemory0.buffer.detached === undefined && cachedDataViewMemory0.buffer !== wasm.memory.buffer)) {
                        cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
                    }
                    return cachedDataViewMemory0;
                }

let cachedFloat32ArrayMemory0 = null;
                function getFloat32ArrayMemory0() {
                    if (cachedFloat32ArrayMemory0 === null || cachedFloat32ArrayMemory0.byteLength === 0) {
                        cachedFloat32ArrayMemory0 = new Float32Array(wasm.memory.buffer);
                    }
                    return cachedFloat32ArrayMemory0;
                }

function getStringFromWasm0(ptr, len) {
                    ptr = ptr >>> 0;
                    if (len <= 12) {
                        const mem = getUint8ArrayMemory0();
                        const end = ptr + len;
                        let str = '';
                        let i = ptr;
                        for (; i + 4 <= end; i += 4) {
                            const a = mem[i], b = mem[i + 1], c = mem[i + 2], d = mem[i + 3];
                            if ((a | b | c | d) > 0x7F) break;
                            str += String.fromCharCode(a, b, c, d);
                        }
                        for (; i < end; i++) {
                            if (mem[i] > 0x7F) break;
                            str += String.fromCharCode(mem[i]);
                        }
                        if (i === end) return str;
                    }
                    return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
                }

let cachedUint8ArrayMemory0 = null;
                function getUint8ArrayMemory0() {
                    if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
                        cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
                    }
                    return cachedUint8ArrayMemory0;
                }

function isLikeNone(x) {
                return x === undefined || x === null;
            }

function passArray8ToWasm0(arg, malloc) {
                    const ptr = malloc(arg.length * 1, 1) >>> 0;
                    getUint8ArrayMemory0().set(arg, ptr / 1);
                    WASM_VECTOR_LEN = arg.length;
                    return ptr;
                }

function passStringToWasm0(arg, malloc, realloc) {
                    if (realloc === undefined) {
                    const buf = cachedTextEncoder.encode(arg);
                    const ptr = malloc(buf.length, 1) >>> 0;
                    getUint8ArrayMemory0().subarray(ptr, ptr + buf.length).set(buf);
                    WASM_VECTOR_LEN = buf.length;
                    return ptr;
                }

                let len = arg.length;
                let ptr = malloc(len, 1) >>> 0;

                const mem = getUint8ArrayMemory0();

                let offset = 0;

                for (; offset < len; offset++) {
                    const code = arg.charCodeAt(offset);
                    if (code > 0x7F) break;
                    mem[ptr + offset] = code;
                }
            if (offset !== len) {
                        if (offset !== 0) {
                            arg = arg.slice(offset);
                        }
                        ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
                        const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
                        const ret = cachedTextEncoder.encodeInto(arg, view);
                        
                        offset += ret.written;
                        ptr = realloc(ptr, len, offset, 1) >>> 0;
                    }

                    WASM_VECTOR_LEN = offset;
                    return ptr;
                }

function takeFromExternrefTable0(idx) {
                    const value = wasm.__wbindgen_externrefs.get(idx);
                    wasm.__externref_table_dealloc(idx);
                    return value;
                }

let cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
cachedTextDecoder.decode();
                        const MAX_SAFARI_DECODE_BYTES = 2146435072;
                        let numBytesDecoded = 0;
                        function decodeText(bytes) {
                            numBytesDecoded += bytes.length;
                            if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
                                cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
                                cachedTextDecoder.decode();
                                numBytesDecoded = bytes.length;
                            }
                            return cachedTextDecoder.decode(bytes);
                        }

const cachedTextEncoder = new TextEncoder();

                        if (!('encodeInto' in cachedTextEncoder)) {
                            cachedTextEncoder.encodeInto = function (arg, view) {
                const buf = cachedTextEncoder.encode(arg);
                view.set(buf);
                return {
                    read: arg.length,
                    written: buf.length
                };
            };
                        }

let WASM_VECTOR_LEN = 0;

let wasmModule, wasmInstance, wasm;
            function __wbg_finalize_init(instance, module) {
                wasmInstance = instance;
                wasm = instance.exports;
                wasmModule = module;
                cachedDataViewMemory0 = null;
cachedFloat32ArrayMemory0 = null;
cachedUint8ArrayMemory0 = null;
wasm.__wbindgen_start();
return wasm;
            }

            async function __wbg_load(module, imports) {
                if (typeof Response === 'function' && module instanceof Response) {
                    if (!module.ok) {
                        throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
                    }

                    if (typeof WebAssembly.instantiateStreaming === 'function') {
                        try {
                            return await WebAssembly.instantiateStreaming(module, imports);
                        } catch (e) {
                            const validResponse = expectedResponseType(module.type);

                            if (validResponse && module.headers.get('Content-Type') !== 'application/wasm') {
                                console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);

                            } else { throw e; }
                        }
                    }

                    const bytes = await module.arrayBuffer();
                    return await WebAssembly.instantiate(bytes, imports);
                } else {
                    const instance = await WebAssembly.instantiate(module, imports);

                    if (instance instanceof WebAssembly.Instance) {
                        return { instance, module };
                    } else {
                        return instance;
                    }
                }

                function expectedResponseType(type) {
                    switch (type) {
                        case 'basic': case 'cors': case 'default': return true;
                    }
                    return false;
                }
            }

            function initSync(module) {
                if (wasm !== undefined) return wasm;

                
                if (module !== undefined) {
                    if (Object.getPrototypeOf(module) === Object.prototype) {
                        ({module} = module)
                    } else {
                        console.warn('using deprecated parameters for `initSync()`; pass a single object instead')
                    }
                }

                const imports = __wbg_get_imports();
                if (!(module instanceof WebAssembly.Module)) {
                    module = new WebAssembly.Module(module);
                }
                const instance = new WebAssembly.Instance(module, imports);
                return __wbg_finalize_init(instance, module);
            }

            let __wbg_init_promise;
            async function __wbg_init(module_or_path) {
                if (wasm !== undefined) return wasm;
                if (__wbg_init_promise === undefined) {
                    __wbg_init_promise = __wbg_init_once(module_or_path);
                    __wbg_init_promise.catch(() => { __wbg_init_promise = undefined; });
                }
                return __wbg_init_promise;
            }

            async function __wbg_init_once(module_or_path) {
                
                if (module_or_path !== undefined) {
                    if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
                        ({module_or_path} = module_or_path)
                    } else {
                        console.warn('using deprecated parameters for the initialization function; pass a single object instead')
                    }
                }

                
                const imports = __wbg_get_imports();

                if (typeof module_or_path === 'string' || (typeof Request === 'function' && module_or_path instanceof Request) || (typeof URL === 'function' && module_or_path instanceof URL)) {
                    module_or_path = fetch(module_or_path);
                }

                const { instance, module } = await __wbg_load(await module_or_path, imports);

                return __wbg_finalize_init(instance, module);
            }
            
export { initSync, __wbg_init as default };