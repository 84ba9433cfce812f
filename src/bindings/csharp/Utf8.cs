using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Populace
{
    /// <summary>C's text, which .NET Standard 2.0 cannot marshal. Null stays null.</summary>
    static class Utf8
    {
        public static byte[] Encode(string text, string parameter)
        {
            if (text == null)
                return null;
            if (text.IndexOf('\0') >= 0)
                throw new ArgumentException("must not hold a zero character", parameter);
            var bytes = new byte[Encoding.UTF8.GetByteCount(text) + 1];
            Encoding.UTF8.GetBytes(text, 0, text.Length, bytes, 0);
            return bytes;
        }

        public static string Decode(IntPtr text)
        {
            if (text == IntPtr.Zero)
                return null;
            var length = 0;
            while (Marshal.ReadByte(text, length) != 0)
                ++length;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        /// <summary>Of a list that ends in a null.</summary>
        public static List<string> DecodeAll(IntPtr list)
        {
            if (list == IntPtr.Zero)
                return null;
            var texts = new List<string>();
            for (var item = list; Marshal.ReadIntPtr(item) != IntPtr.Zero; item += IntPtr.Size)
                texts.Add(Decode(Marshal.ReadIntPtr(item)));
            return texts;
        }
    }
}
