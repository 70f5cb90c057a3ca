name: KmsStructure
kind: structure
service: Stacks
summary:
  en: The KMS details of an encrypted value.
  zh: 加密值的 KMS 信息。
fields:
  - name: id
    type: string
    required: true
    description:
      en: The id in KMS.
      zh: KMS 中的 ID。
  - name: cipher_text
    type: string
    required: true
    description:
      en: The cipher text.
      zh: 密文。
